#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "app/campaign.h"
#include "app/data.h"
#include "cli/command.h"
#include "formats/map_lint.h"
#include "render/ui/typefaces.h"

enum {
    FONT_PIXELS = 16, ///< Any size has the same characters.
    MAX_SHOWN_CHARACTERS = 8,
};

/// What a pack's text is drawn with.
typedef struct Fonts {
    Typefaces faces; ///< Empty if the game's own is missing.
    bool has_guest;
} Fonts;

static Fonts open_fonts(const Pack *pack)
{
    Fonts fonts = {.has_guest = pack->font != NULL};
    Report ignored = {0};
    char *data = data_path("", &ignored);
    if (data != NULL) {
        const GuestFonts guests = {{pack->font}, .count = fonts.has_guest};
        typefaces_open(&fonts.faces, data, &guests, FONT_PIXELS, &ignored);
    }
    free(data);
    report_destroy(&ignored);
    return fonts;
}

static void check_glyphs(const Fonts *fonts, const char *text, const char *what, const char *file,
                         Report *report)
{
    TextBuffer missing = {0};
    int count = 0;
    while (text != NULL && *text != '\0' && fonts->faces.count > 0 &&
           count <= MAX_SHOWN_CHARACTERS) {
        const char *start = text;
        const uint32_t character = text_take_character(&text);
        char word[32];
        snprintf(word, sizeof word, " %.*s (U+%04X)", (int)(text - start), start, character);
        const bool is_new = count == 0 || strstr(missing.items, word) == NULL;
        if (is_new && !(character < ' ' && strchr("\t\r\n", *start) != NULL) &&
            typefaces_find(&fonts->faces, character) == NULL) {
            text_append(&missing, "%s", count++ < MAX_SHOWN_CHARACTERS ? word : " and more");
        }
    }
    if (count > 0) {
        report_warning(report, file, "%s will show question marks for%s; %s", what, missing.items,
                       fonts->has_guest ? "the pack's font has no such glyph"
                                        : "to draw them, name a \"font\" in pack.json");
    }
    free(missing.items);
}

static void check_level(const Level *level, const Fonts *fonts, const char *file, Report *report)
{
    map_lint(level, file, report);
    check_glyphs(fonts, level->name, "the name", file, report);
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        char what[80];
        snprintf(what, sizeof what, "the text at row %d, column %d", spec->cell.y + 1,
                 spec->cell.x + 1);
        check_glyphs(fonts, spec->text, what, file, report);
    }
}

static void check_map(const char *path, MapOptions options, Report *report)
{
    Level level;
    if (map_open(&level, path, options, NULL, report)) {
        Pack pack;
        pack_open_beside(&pack, path);
        Fonts fonts = open_fonts(&pack);
        check_level(&level, &fonts, path, report);
        typefaces_close(&fonts.faces);
        pack_destroy(&pack);
        level_destroy(&level);
    }
}

static void check_manifest(const Pack *pack, const Fonts *fonts, Report *report)
{
    if (pack->rooms.count == 0) {
        report_error(report, pack->folder, "%s", pack_why_empty(pack));
    }
    if (pack->font != NULL) {
        typefaces_check_file(pack->font, report);
    }
    check_glyphs(fonts, pack->name, "the pack's name", pack->folder, report);
    check_glyphs(fonts, pack->author, "the author's name", pack->folder, report);
    check_glyphs(fonts, pack->ending, "the ending", pack->folder, report);
    for (int i = 0; i < LEVEL_CHAPTERS; i++) {
        check_glyphs(fonts, pack->chapters[i], "a chapter's name", pack->folder, report);
    }
    pack_advise(pack, report);
}

/// It loads the rooms just as the game does, and prints each one's problems in turn.
static bool check_pack(const char *folder, Report *report)
{
    Campaign campaign;
    bool is_sound = campaign_open_pack(&campaign, folder, report);
    if (is_sound) {
        Fonts fonts = open_fonts(campaign.pack);
        check_manifest(campaign.pack, &fonts, report);
        is_sound = report_flush(report);
        for (int i = 0; i < campaign.rooms.count; i++) {
            Room *room = &campaign.rooms.items[i];
            if (!campaign_room_is_damaged(room)) {
                check_level(&room->level, &fonts, room->path, &room->problems);
            }
            is_sound = report_flush(&room->problems) && is_sound;
        }
        typefaces_close(&fonts.faces);
    }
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
    .takes_map = true,
    .run = run,
};
