#include "app/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "app/data.h"
#include "game/entities/ember.h"

static bool load_room(Room *room, const char *name, Report *report)
{
    *room = (Room){.file = system_file_name(name), .source = memory_alloc(1, sizeof(LiveMap))};
    char *path = data_path(name, report);
    const bool loaded =
        path && live_map_open(room->source, &room->level, path, (MapOptions){0}, report);
    free(path);
    return loaded;
}

bool campaign_load(Campaign *campaign, Report *report)
{
    int count = 0;
    while (data_map_name(count)) {
        count++;
    }
    if (count == 0) {
        report_error(report, NULL, "this build has no maps of its own; name one to play");
        return false;
    }
    ARRAY_RESERVE(campaign->rooms, count);
    for (int i = 0; i < count; i++) {
        if (!load_room(&campaign->rooms.items[campaign->rooms.count++], data_map_name(i), report)) {
            return false;
        }
    }
    campaign->ghost = ghost_begin();
    return true;
}

void campaign_destroy(Campaign *campaign)
{
    for (int i = 0; i < campaign->rooms.count; i++) {
        level_destroy(&campaign->rooms.items[i].level);
        live_map_close(campaign->rooms.items[i].source);
        free(campaign->rooms.items[i].source);
    }
    free(campaign->rooms.items);
    ghost_destroy(&campaign->best_ghost);
    ghost_destroy(&campaign->ghost);
    *campaign = (Campaign){0};
}

const char *campaign_room_name(const Room *room)
{
    return room->level.name ? room->level.name : room->file;
}

static Course course_of(const Level *level)
{
    const Edition *edition = level_edition(level);
    return (Course){edition->number, level_hash(level, edition)};
}

RoomRecord campaign_room_record(const Room *room, const Progress *progress)
{
    return progress_room(progress, room->file, course_of(&room->level));
}

bool campaign_level_has(const Level *level, const EntityType *type)
{
    for (int i = 0; i < level->entities.count; i++) {
        if (level->entities.items[i].type == type) {
            return true;
        }
    }
    return false;
}

const Room *campaign_resume_room(const Campaign *campaign, const Progress *progress)
{
    for (int i = 0; i < campaign->rooms.count && progress->last_room; i++) {
        if (strcmp(campaign->rooms.items[i].file, progress->last_room) == 0) {
            return &campaign->rooms.items[i];
        }
    }
    return campaign->rooms.items;
}

const Room *campaign_next_room(const Campaign *campaign)
{
    const Room *next = campaign->room + 1;
    return next < campaign->rooms.items + campaign->rooms.count ? next : NULL;
}

static int saturated_sum(int a, int b)
{
    return a + int_min(b, INT32_MAX - a);
}

Totals campaign_totals(const Campaign *campaign, const Progress *progress)
{
    Totals totals = {.rooms = campaign->rooms.count};
    for (int i = 0; i < campaign->rooms.count; i++) {
        const Room *room = &campaign->rooms.items[i];
        const RoomRecord record = campaign_room_record(room, progress);
        const bool has_ember = campaign_level_has(&room->level, &ENTITY_EMBER);
        totals.rooms_done += record.done;
        totals.embers += has_ember;
        totals.embers_taken += has_ember && record.ember;
        const Time best = record.is_other_course ? (Time){0} : record.best;
        totals.ticks = saturated_sum(totals.ticks, best.ticks);
        totals.deaths = saturated_sum(totals.deaths, record.deaths);
        totals.assisted = totals.assisted || best.assisted;
    }
    return totals;
}

void campaign_enter(Campaign *campaign, Storage *storage, const Room *room)
{
    ghost_destroy(&campaign->best_ghost);
    campaign->room = room;
    campaign->banked_deaths = 0;
    campaign->before = campaign_room_record(room, &storage->progress);
    campaign->best_ghost = storage_load_ghost(storage, room->file, campaign->before.best.course);
    campaign->is_new_best = false;
    progress_set_last_room(&storage->progress, room->file);
}

static void bank_deaths(Campaign *campaign, Progress *progress, const Game *game)
{
    progress_add_deaths(progress, campaign->room->file, game->deaths - campaign->banked_deaths);
    campaign->banked_deaths = game->deaths;
}

/// After the last room the way goes on at the first that was skipped, or starts again.
static const Room *room_to_resume_at(const Campaign *campaign, const Progress *progress)
{
    const Room *next = campaign_next_room(campaign);
    for (const Room *room = campaign->rooms.items; !next && room < campaign->room; room++) {
        next = campaign_room_record(room, progress).done ? NULL : room;
    }
    return next ? next : campaign->rooms.items;
}

const char *campaign_other_course_label(const Campaign *campaign)
{
    if (campaign->room == NULL || !campaign->before.is_other_course) {
        return NULL;
    }
    const bool has_same_rules =
        campaign->before.best.course.rules == level_edition(&campaign->room->level)->number;
    return has_same_rules ? "Best on another layout" : "Best under other rules";
}

bool campaign_run_is_edited(const Campaign *campaign, const Stage *stage)
{
    return stage->reloaded || campaign->room->source->is_copy;
}

void campaign_tick(Campaign *campaign, Storage *storage, const Stage *stage)
{
    const Game *game = stage->run.game;
    ghost_record(&campaign->ghost, game, stage->ticks);
    if (game->won) {
        Progress *progress = &storage->progress;
        const Finish finish = {{stage->ticks, stage->assisted, course_of(game->level)},
                               ember_count_taken(game) > 0};
        // The map may have been edited, and the room restarted, since it was entered.
        campaign->before = campaign_room_record(campaign->room, progress);
        bank_deaths(campaign, progress, game);
        progress_set_last_room(progress, room_to_resume_at(campaign, progress)->file);
        if (campaign_run_is_edited(campaign, stage)) {
            storage_save_progress(storage);
        } else {
            campaign->is_new_best =
                storage_finish(storage, campaign->room->file, finish, &campaign->ghost);
        }
    }
}

void campaign_leave(Campaign *campaign, Storage *storage, const Stage *stage)
{
    if (campaign->room && !stage->run.game->won) {
        bank_deaths(campaign, &storage->progress, stage->run.game);
        storage->progress_is_unsaved = true;
    }
    campaign->room = NULL;
}
