// fanlight check: finds the problems in maps and packs.
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/campaign.h"
#include "app/storage.h"
#include "cli/cli.h"
#include "formats/map_lint.h"
#include "formats/tiled/tiled.h"
#include "game/entity.h"
#include "render/ui/lettering.h"

enum {
    FONT_PIXELS = 16, ///< Any size has the same characters.
    MAX_SHOWN_CHARACTERS = 8,
};

/// Returns what a pack's text is drawn with, which is nothing if the game's own font is missing.
static Typefaces open_fonts(const Pack *pack, Report *report)
{
    Typefaces faces = {0};
    Report ignored = {0};
    char *data = data_path("", &ignored);
    if (data != NULL) {
        const PackFonts guests = {
            {pack->font}, .count = pack->font != NULL && typefaces_check_file(pack->font, report)};
        typefaces_open(&faces, data, &guests, FONT_PIXELS, &ignored);
    }
    free(data);
    report_destroy(&ignored);
    return faces;
}

/// `spaces` are the control characters that lay this text out, and so need no glyph.
static void check_glyphs(const Typefaces *fonts, const char *text, const char *spaces,
                         const char *what, const char *file, Report *report)
{
    TextBuffer missing = {0};
    int count = 0;
    bool has_control = false;
    while (text != NULL && *text != '\0' && fonts->count > 0 && count <= MAX_SHOWN_CHARACTERS) {
        const char *start = text;
        const uint32_t character = text_take_character(&text);
        char word[32];
        snprintf(word, sizeof word, " %.*s (U+%04X)", (int)(text - start), start, character);
        const bool is_new = count == 0 || strstr(missing.items, word) == NULL;
        if (is_new && strchr(spaces, *start) == NULL && typefaces_find(fonts, character) == NULL) {
            text_append(&missing, "%s", count++ < MAX_SHOWN_CHARACTERS ? word : " and more");
            has_control |= character < ' ' || (character >= 0x7f && character < 0xa0);
        }
    }
    if (count > 0) {
        report_warning(report, file, "%s will show question marks for%s; %s", what, missing.items,
                       has_control        ? "no font draws a control character, so take it out"
                       : fonts->count > 1 ? "the pack's font has no such glyph"
                                          : "to draw them, name a \"font\" in pack.json");
    }
    free(missing.items);
}

static void check_level(const Level *level, const Typefaces *fonts, const char *file,
                        Report *report)
{
    map_lint(level, file, report);
    check_glyphs(fonts, level->name, "", "the name", file, report);
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        char what[80];
        snprintf(what, sizeof what, "the text at row %d, column %d", spec->cell.y + 1,
                 spec->cell.x + 1);
        check_glyphs(fonts, spec->text, "\t\r\n", what, file, report);
    }
}

static void check_map(const char *path, MapOptions options, Report *report)
{
    Level level;
    if (map_open(&level, path, options, NULL, report)) {
        Pack pack;
        pack_open_beside(&pack, path);
        Typefaces fonts = open_fonts(&pack, report);
        check_level(&level, &fonts, path, report);
        typefaces_close(&fonts);
        pack_destroy(&pack);
        level_destroy(&level);
    }
}

static void check_manifest(const Pack *pack, const Typefaces *fonts, Report *report)
{
    check_glyphs(fonts, pack->name, "", "the pack's name", pack->folder, report);
    check_glyphs(fonts, pack->author, "", "the author's name", pack->folder, report);
    check_glyphs(fonts, pack->ending, "\n", "the ending", pack->folder, report);
    for (int i = 0; i < LEVEL_CHAPTERS; i++) {
        check_glyphs(fonts, pack->chapters[i], "", "a chapter's name", pack->folder, report);
    }
    pack_advise(pack, report);
}

/// What is fine in a map on its own, but not in a pack that is to be played through and sent on.
static void check_as_room(const Pack *pack, Room *room)
{
    const Level *level = &room->level;
    Report *report = &room->problems;
    if (!level_find_next(level, TILE_GOAL, &(Cell){-1, 0})) {
        report_warning(report, room->path, "this room has no goal, so nothing leads on from it");
    }
    for (int i = 0; i < room->source->files.count; i++) {
        const char *path = room->source->files.items[i].path;
        if (pack_leads_outside(pack, path) &&
            text_compare_words(system_file_name(path), TILED_OWN_TILESET) != 0) {
            report_warning(report, room->path,
                           "this room needs %s, which is outside the pack's folder and will be "
                           "missing from a copy",
                           path);
        }
    }
    Level alone = *level;
    MapOrigin origin = {0};
    Report ignored = {0};
    pack_read_rules(room->path, &alone.pack_rules, &origin, &ignored);
    if (level_edition(&alone) != level_edition(level)) {
        report_warning(report, room->path,
                       "pack.json is not beside this room, so alone it gets other rules than in "
                       "the pack; give it its own \"rules\": %d",
                       level_edition(level)->number);
    }
    report_destroy(&ignored);
    map_origin_destroy(&origin);
}

/// An ember counts only if its own room can be opened first.
static int count_embers_in_reach(const Campaign *campaign)
{
    // Embers open rooms that hold more embers, so this goes round until the count stops growing.
    int held = 0;
    for (int before = -1; held > before;) {
        before = held;
        held = 0;
        for (int i = 0; i < campaign->rooms.count; i++) {
            const Room *room = &campaign->rooms.items[i];
            held += campaign_embers_to_open(campaign, room) <= before &&
                    level_count_entities(&room->level, &ENTITY_EMBER) > 0;
        }
    }
    return held;
}

/// It loads the rooms just as the game does, and prints each one's problems in turn.
static bool check_pack(const char *folder, Report *report)
{
    Campaign campaign;
    const bool is_open = campaign_open_pack(&campaign, folder, report);
    Typefaces fonts = open_fonts(campaign.pack, report);
    if (is_open && campaign.rooms.count == 0) {
        report_error(report, folder, "%s", pack_why_empty(campaign.pack));
    }
    if (is_open) {
        check_manifest(campaign.pack, &fonts, report);
    }
    const int embers = count_embers_in_reach(&campaign);
    bool is_sound = report_flush(report);
    for (int i = 0; i < campaign.rooms.count; i++) {
        Room *room = &campaign.rooms.items[i];
        if (!campaign_room_is_damaged(room)) {
            check_level(&room->level, &fonts, room->path, &room->problems);
            check_as_room(campaign.pack, room);
        }
        const int needed = campaign_embers_to_open(&campaign, room);
        if (needed > embers) {
            report_warning(&room->problems, room->path,
                           "this room never opens: \"embers_to_open\" is %d, and the rooms that do "
                           "open give %d",
                           needed, embers);
        }
        is_sound = report_flush(&room->problems) && is_sound;
    }
    typefaces_close(&fonts);
    campaign_destroy(&campaign);
    return is_sound;
}

static Status run(const Arguments *arguments, Report *report)
{
    const MapOptions options = command_map_options(arguments);
    bool is_sound = true;
    for (int i = 0; i < arguments->operands.count; i++) {
        const char *path = arguments->operands.items[i];
        char *folder = pack_folder_of(path);
        if (folder == NULL) {
            check_map(path, options, report);
        } else {
            if (options.solid != NULL || options.level != NULL) {
                report_warning(report, folder,
                               "--solid and --level are ignored: a pack gives them for each room, "
                               "in pack.json");
            }
            is_sound = check_pack(folder, report) && is_sound;
        }
        // One map's many problems must not crowd out the next one's.
        is_sound = report_flush(report) && is_sound;
        free(folder);
    }
    return is_sound ? STATUS_DONE : STATUS_FAILED;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "MAP...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Report every problem in each map or pack",
    .run = run,
};
