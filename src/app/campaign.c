#include "app/campaign.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/packs.h"
#include "game/entity.h"

static Course course_of(const Level *level)
{
    const Edition *edition = level_edition(level);
    return (Course){edition->number, level_hash(level, edition)};
}

static void close_room(Room *room)
{
    if (!campaign_room_is_damaged(room)) {
        level_destroy(&room->level);
        live_map_close(room->source);
        free(room->source);
        room->source = NULL;
    }
}

/// Add all rooms before loading any, because each room's LiveMap points at the level in it.
static void add_room(Campaign *campaign, const char *path, const char *file, const char *level)
{
    assert(campaign->rooms.count == 0 || campaign_room_is_damaged(&campaign->rooms.items[0]));
    char *stem = memory_copy_text(system_file_name(path));
    char *ending = strrchr(stem, '.');
    if (pack_is_map_ending(ending)) {
        *ending = '\0';
    }
    ARRAY_PUSH(campaign->rooms, (Room){packs_room_key(file, level), stem, .path = path});
}

static void load_room(Room *room, MapOptions options)
{
    LiveMap source;
    if (live_map_open(&source, &room->level, room->path, options, &room->problems)) {
        room->source = memory_copy(&source, sizeof source);
        room->course = course_of(&room->level);
    }
}

void campaign_load_rooms(Campaign *campaign)
{
    int tiles = 0;
    for (int i = 0; i < campaign->rooms.count && campaign->lone_path == NULL; i++) {
        Room *room = &campaign->rooms.items[i];
        if (campaign_room_is_damaged(room)) {
            report_destroy(&room->problems);
            if (system_file_exists(room->path) && !system_is_plain_file(room->path)) {
                report_error(&room->problems, room->path, "a room must be a plain file");
            } else if (tiles <= CAMPAIGN_MAX_TILES) {
                load_room(room, pack_room_options(campaign->pack, &campaign->pack->rooms.items[i]));
            }
        }
        tiles += room->level.width * room->level.height;
        if (tiles > CAMPAIGN_MAX_TILES && room != campaign->room) {
            close_room(room);
            report_error(&room->problems, room->path,
                         "the rooms up to this one pass a pack's limit of %d tiles",
                         CAMPAIGN_MAX_TILES);
        }
    }
}

bool campaign_open_pack(Campaign *campaign, const char *folder, Report *report)
{
    Pack *pack = memory_alloc(1, sizeof *pack);
    const bool is_open = pack_open(pack, folder, report);
    *campaign = (Campaign){.pack = pack, .ghost = ghost_begin()};
    for (int i = 0; i < pack->rooms.count; i++) {
        const PackRoom *listed = &pack->rooms.items[i];
        add_room(campaign, listed->path, listed->file, listed->level);
    }
    campaign_load_rooms(campaign);
    return is_open;
}

static void open_lone_map(Campaign *campaign, const char *path, MapOptions options)
{
    *campaign = (Campaign){.pack = memory_alloc(1, sizeof(Pack)), .ghost = ghost_begin()};
    pack_open_beside(campaign->pack, path);
    campaign->lone_path = memory_copy_text(path);
    add_room(campaign, campaign->lone_path, system_file_name(path), options.level);
    load_room(&campaign->rooms.items[0], options);
}

int campaign_embers_to_open(const Campaign *campaign, const Room *room)
{
    const bool may_lock = campaign->lone_path == NULL && !campaign_room_is_damaged(room);
    return may_lock ? (int)room->level.presentation.embers_to_open : 0;
}

/// The first undamaged room from the index `from` on that takes from `least` to `most` embers to
/// open.
static const Room *find_room(const Campaign *campaign, int from, int least, int most)
{
    for (int i = from; i < campaign->rooms.count; i++) {
        const Room *room = &campaign->rooms.items[i];
        const int embers = campaign_embers_to_open(campaign, room);
        if (!campaign_room_is_damaged(room) && embers >= least && embers <= most) {
            return room;
        }
    }
    return NULL;
}

static const Room *first_ordinary_room(const Campaign *campaign, int from)
{
    return find_room(campaign, from, 0, 0);
}

bool campaign_open(Campaign *campaign, const char *path, MapOptions options, Report *report)
{
    char *folder = pack_folder_of(path);
    if (folder == NULL) {
        open_lone_map(campaign, path, options);
    }
    const bool is_open = folder == NULL || campaign_open_pack(campaign, folder, report);
    if (is_open && campaign->rooms.count == 0) {
        report_error(report, folder, "%s", pack_why_empty(campaign->pack));
    }
    const bool plays = is_open && first_ordinary_room(campaign, 0) != NULL;
    if (is_open && !plays && find_room(campaign, 0, 1, INT32_MAX) != NULL) {
        report_error(report, folder,
                     "every room that can be read has \"embers_to_open\", so none is open");
    }
    free(folder);
    for (int i = 0; i < campaign->rooms.count; i++) {
        if (plays) {
            report_print(&campaign->rooms.items[i].problems, stderr);
        } else {
            report_merge(report, &campaign->rooms.items[i].problems);
        }
    }
    return plays;
}

void campaign_destroy(Campaign *campaign)
{
    for (int i = 0; i < campaign->rooms.count; i++) {
        close_room(&campaign->rooms.items[i]);
        report_destroy(&campaign->rooms.items[i].problems);
        free(campaign->rooms.items[i].key);
        free(campaign->rooms.items[i].stem);
    }
    if (campaign->pack != NULL) {
        pack_destroy(campaign->pack);
    }
    free(campaign->pack);
    free(campaign->lone_path);
    free(campaign->rooms.items);
    ghost_destroy(&campaign->best_ghost);
    ghost_destroy(&campaign->ghost);
    *campaign = (Campaign){0};
}

void campaign_refresh(Campaign *campaign)
{
    campaign_load_rooms(campaign);
    for (int i = 0; i < campaign->rooms.count; i++) {
        Room *room = &campaign->rooms.items[i];
        room->course = campaign_room_is_damaged(room) ? (Course){0} : course_of(&room->level);
    }
}

const char *campaign_room_name(const Room *room)
{
    const char *name = room->level.name;
    if (campaign_room_is_damaged(room)) {
        return system_file_name(room->path);
    }
    return name != NULL && *name != '\0' ? name : room->stem;
}

const char *campaign_chapter_name(const Campaign *campaign, const Room *room)
{
    return campaign_room_is_damaged(room) ? NULL
                                          : campaign->pack->chapters[room->level.chapter - 1];
}

RoomRecord campaign_room_record(const Campaign *campaign, const Room *room)
{
    return progress_room(&campaign->records->progress, room->key, room->course);
}

static Medal medal_for(double par, bool is_met)
{
    return par == 0 ? MEDAL_NONE : is_met ? MEDAL_WON : MEDAL_MISSED;
}

int campaign_judged_ticks(const Level *level, Time time)
{
    // An older save has no time for the last try. The whole run, which is never shorter, stands in.
    const bool counts_tries = level->presentation.par_time > 0 && time.least.ticks > 0;
    return counts_tries ? int_min(time.least.ticks, time.ticks) : time.ticks;
}

Medals campaign_medals(const Level *level, Time time)
{
    const Presentation *pars = &level->presentation;
    const bool has_try = time.least.ticks > 0;
    const int ticks = campaign_judged_ticks(level, time);
    return (Medals){medal_for(pars->par_time, ticks > 0 && ticks <= tuning_ticks(pars->par_time)),
                    medal_for(pars->par_shots, has_try && time.least.shots <= pars->par_shots)};
}

/// The saved room may since have been damaged or locked. Then play resumes at the next ordinary
/// one.
const Room *campaign_resume_room(const Campaign *campaign)
{
    const char *last = campaign->records->progress.last_room;
    const Room *room = NULL;
    for (int i = 0; i < campaign->rooms.count && last && !room; i++) {
        if (text_compare_words(campaign->rooms.items[i].key, last) == 0) {
            const int held = campaign_totals(campaign).embers_taken;
            const bool is_there = find_room(campaign, i, 0, held) == &campaign->rooms.items[i];
            room = is_there ? &campaign->rooms.items[i] : first_ordinary_room(campaign, i);
        }
    }
    return room ? room : first_ordinary_room(campaign, 0);
}

const Room *campaign_next_room(const Campaign *campaign)
{
    const int from = (int)(campaign->room - campaign->rooms.items) + 1;
    return campaign_embers_to_open(campaign, campaign->room) > 0
               ? find_room(campaign, from, 1, campaign_totals(campaign).embers_taken)
               : first_ordinary_room(campaign, from);
}

const Room *campaign_opened_room(const Campaign *campaign)
{
    // Only an ember that is new can have opened a room, and that room needs exactly as many as are
    // held.
    if (campaign->before.ember || !campaign_room_record(campaign, campaign->room).ember) {
        return NULL;
    }
    const int held = campaign_totals(campaign).embers_taken;
    return find_room(campaign, 0, int_max(held, 1), held);
}

static int saturated_sum(int a, int b)
{
    return a + int_min(b, INT32_MAX - a);
}

Totals campaign_totals(const Campaign *campaign)
{
    Totals totals = {0};
    for (int i = 0; i < campaign->rooms.count; i++) {
        const Room *room = &campaign->rooms.items[i];
        const RoomRecord record = campaign_room_record(campaign, room);
        const bool has_ember = level_count_entities(&room->level, &ENTITY_EMBER) > 0;
        totals.rooms += record.done || !campaign_room_is_damaged(room);
        totals.rooms_done += record.done;
        totals.embers += has_ember;
        totals.embers_taken += has_ember && record.ember;
        const Time best = record.is_other_course ? (Time){0} : record.best;
        const Medals medals = campaign_medals(&room->level, best);
        totals.medals += (medals.time != MEDAL_NONE) + (medals.shots != MEDAL_NONE);
        totals.medals_won += (medals.time == MEDAL_WON) + (medals.shots == MEDAL_WON);
        totals.ticks = saturated_sum(totals.ticks, campaign_judged_ticks(&room->level, best));
        totals.deaths = saturated_sum(totals.deaths, record.deaths);
        totals.assisted = totals.assisted || best.assisted;
    }
    for (int i = 0; i < campaign->rooms.count; i++) {
        // The locks can be judged only now that all the embers are counted.
        const int needed = campaign_embers_to_open(campaign, &campaign->rooms.items[i]);
        const int lacking = needed - totals.embers_taken;
        totals.extras += needed > 0;
        totals.extras_open += needed > 0 && lacking <= 0;
        if (lacking > 0 && (totals.embers_lacking == 0 || lacking < totals.embers_lacking)) {
            totals.embers_lacking = lacking;
        }
    }
    return totals;
}

/// Notes where Continue leads. Playing a lone map does not move that place in its folder.
static void set_last_room(Campaign *campaign, const Room *room)
{
    if (campaign_plays_pack(campaign)) {
        progress_set_last_room(&campaign->records->progress, room->key);
        campaign->records->is_unsaved = true;
    }
}

/// Reads the record of the room being played, for its level as that now is.
static void look_up_record(Campaign *campaign)
{
    Room *room = &campaign->rooms.items[campaign->room - campaign->rooms.items];
    room->course = course_of(&room->level);
    campaign->before = campaign_room_record(campaign, room);
}

void campaign_enter(Campaign *campaign, Storage *storage, const Room *room)
{
    ghost_destroy(&campaign->best_ghost);
    campaign->room = room;
    campaign->banked_deaths = 0;
    look_up_record(campaign);
    campaign->best_ghost =
        storage_load_ghost(storage, campaign->records, room->key, campaign->before.best.course);
    campaign->is_new_best = false;
    set_last_room(campaign, room);
}

/// Adds the deaths since the last call to the room's record.
static void bank_deaths(Campaign *campaign, const Game *game)
{
    if (game->deaths > campaign->banked_deaths) {
        progress_add_deaths(&campaign->records->progress, campaign->room->key,
                            game->deaths - campaign->banked_deaths);
        campaign->records->is_unsaved = true;
    }
    campaign->banked_deaths = game->deaths;
}

/// Where Continue leads after this room: the next one or, after the last, the first ordinary room
/// that is not done. If all are done, it leads to the first room.
static const Room *room_to_resume_at(const Campaign *campaign)
{
    const Room *next = campaign_next_room(campaign);
    for (int i = 0; i < campaign->rooms.count && !next; i++) {
        const Room *room = first_ordinary_room(campaign, i);
        const bool is_left =
            room && room != campaign->room && !campaign_room_record(campaign, room).done;
        next = is_left ? room : NULL;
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
    if (!game->won) {
        return;
    }
    const Room *room = campaign->room;
    look_up_record(campaign); // The map may have been edited, and restarted, since it was entered.
    bank_deaths(campaign, game);
    set_last_room(campaign, room_to_resume_at(campaign));
    if (campaign_run_is_edited(campaign, stage)) {
        storage_flush(storage);
        return;
    }
    const Finish finish = {{stage->ticks, stage->assisted, room->course, stage->last_try},
                           ember_count_taken(game) > 0};
    storage_finish(storage, campaign->records, room->key, finish, &campaign->ghost);
    const Time best = campaign_room_record(campaign, room).best;
    campaign->is_new_best = campaign_judged_ticks(&room->level, best) !=
                            campaign_judged_ticks(&room->level, campaign->before.best);
    set_last_room(campaign, room_to_resume_at(campaign)); // Its ember may have opened one.
}

void campaign_leave(Campaign *campaign, const Stage *stage)
{
    if (campaign->room && !stage->run.game->won) {
        bank_deaths(campaign, stage->run.game);
    }
    campaign->room = NULL;
}
