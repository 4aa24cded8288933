#include "editor/model/document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/model/record.h"
#include "formats/source.h"
#include "game/entity.h"

enum {
    NEW_WIDTH = 32,
    NEW_HEIGHT = 18,
    NEW_WALL = 2,
    MAX_ROOM_NUMBER = 999, ///< A name that begins with a larger one is more likely a date.
};

static Level new_room(void)
{
    Level level = level_create(NEW_WIDTH, NEW_HEIGHT);
    memset(level.tiles, TILE_ROCK, (size_t)NEW_WIDTH * NEW_HEIGHT);
    for (int y = NEW_WALL; y < NEW_HEIGHT - NEW_WALL; y++) {
        memset(level_tile(&level, (Cell){NEW_WALL, y}), TILE_OPEN, NEW_WIDTH - 2 * NEW_WALL);
    }
    const int ground = NEW_HEIGHT - NEW_WALL - 1;
    *level_tile(&level, (Cell){NEW_WALL + 2, ground}) = TILE_START;
    *level_tile(&level, (Cell){NEW_WIDTH - NEW_WALL - 3, ground}) = TILE_GOAL;
    return level;
}

/// Replaces all that is being edited, and takes over the level and the layout.
static void adopt(Document *document, Level level, MapLayout layout)
{
    level_destroy(&document->level);
    map_layout_destroy(&document->layout);
    history_clear(document->history);
    document->level = level;
    document->layout = layout;
    document->origins.count = 0;
    for (int i = 0; i < level.entities.count; i++) {
        ARRAY_PUSH(document->origins, i < layout.entities.count ? i : MAP_NEW_ENTITY);
    }
    document->start = (Cell){-1, 0};
    level_find_next(&level, TILE_START, &document->start);
    document_clear_changes(document);
    document->changes.rebuild = document->changes.entities = document->changes.settings = true;
}

/// The first of NAME.json, NAME-2.json and so on that is free, for `prefix` and then NAME.ANY.
static char *free_path(const char *prefix, const char *like)
{
    const char *dot = strrchr(system_file_name(like), '.');
    TextBuffer path = {0};
    text_append(&path, "%s%.*s", prefix, (int)(dot != NULL ? (size_t)(dot - like) : strlen(like)),
                like);
    const int stem = path.count;
    text_append(&path, ".json");
    for (int number = 2; system_file_exists(path.items); number++) {
        path.count = stem;
        text_append(&path, "-%d.json", number);
    }
    return path.items;
}

/// Makes the file at `path` a foreign one, and takes a free name beside it.
static void take_name_beside(Document *document)
{
    if (document->foreign_path == NULL) {
        document->foreign_path = memory_copy_text(document->path);
    }
    free(document->path);
    document->path = free_path("", document->foreign_path);
    document->is_on_disk = false;
}

/// The file that the map is read from.
static const char *source_path(const Document *document)
{
    return document->foreign_path != NULL ? document->foreign_path : document->path;
}

static bool holds_nothing(const char *path)
{
    return !system_file_exists(path) || system_is_empty_file(path);
}

static MapLayout read_layout(const char *path, Report *report)
{
    Source source = {0};
    const MapLayout layout = source_load(&source, path, report)
                                 ? map_layout_parse(source.text, (size_t)source.size)
                                 : (MapLayout){0};
    source_destroy(&source);
    return layout;
}

bool document_reload(Document *document, Report *report)
{
    const char *path = source_path(document);
    const int earlier_errors = report_error_count(report);
    FileStamp stamp = system_file_stamp(path);
    Level level = {0};
    MapOrigin origin = {0};
    const MapOptions options = {document->solid_name, document->level_name,
                                .skips_entity_checks = true,
                                .pack = document->is_from_pack ? &document->pack : NULL};
    const bool is_open = map_open(&level, path, options, &origin, report);
    const bool is_own = !origin.is_foreign;
    map_origin_destroy(&origin);
    MapLayout layout = is_open && is_own ? read_layout(path, report) : (MapLayout){0};
    if (is_open && system_file_changed(path, &stamp)) {
        report_error(report, path, "the file changed while it was being read; try again");
    }
    if (report_error_count(report) > earlier_errors) {
        level_destroy(&level);
        map_layout_destroy(&layout);
        return false;
    }
    adopt(document, level, layout);
    if (is_own && document->foreign_path == NULL) {
        document->stamp = stamp;
        document->is_on_disk = true;
    } else {
        take_name_beside(document);
    }
    return true;
}

/// A new map with nowhere to go is refused before any work has gone into it.
static bool begin_new_map(Document *document, Report *report)
{
    const char *ending = strrchr(system_file_name(document->path), '.');
    if (pack_is_map_ending(ending) && text_compare_words(ending, ".json") != 0) {
        report_error(report, document->path,
                     "there is no such map, and a new one from this editor must end in .json");
        return false;
    }
    adopt(document, new_room(), (MapLayout){0});
    MapOrigin origin = {0};
    const bool has_rules =
        pack_read_rules(document->path, &document->level.pack_rules, &origin, report);
    map_origin_destroy(&origin);
    if (document->is_from_pack) {
        document->level.pack_rules = document->pack.rules;
    }
    return has_rules && system_can_write_file(document->path, report);
}

static bool is_room(const Document *document, const PackRoom *room)
{
    const char *path = source_path(document);
    const bool is_other_level = room->level != NULL && document->level_name != NULL &&
                                strcmp(room->level, document->level_name) != 0;
    return !is_other_level &&
           (strcmp(room->path, path) == 0 || system_is_same_file(room->path, path));
}

/// What is wrong with a pack.json is reported when the map is read, and not here.
static void read_pack_in(Document *document, const char *folder)
{
    Report ignored = {0};
    Pack pack;
    pack_open(&pack, folder, &ignored);
    report_destroy(&ignored);
    pack_destroy(&document->pack);
    document->pack = pack;
    document->room = -1;
    for (int i = pack.rooms.count - 1; i >= 0; i--) {
        document->room = is_room(document, &pack.rooms.items[i]) ? i : document->room;
    }
}

void document_read_pack(Document *document)
{
    char *folder = document->is_from_pack ? memory_copy_text(document->pack.folder)
                                          : system_folder_of(document->path);
    read_pack_in(document, folder);
    free(folder);
}

static Document *open_file(const char *path, MapOptions options, Report *report)
{
    Document *document = memory_alloc(1, sizeof *document);
    document->history = memory_alloc(1, sizeof *document->history);
    document->path = memory_copy_text(path);
    document->level_name = memory_copy_text(options.level);
    document->is_from_pack = options.pack != NULL;
    if (document->is_from_pack) {
        read_pack_in(document, options.pack->folder);
    } else {
        document_read_pack(document);
    }
    // The pack's list may say which part of a Tiled or LDtk file the room is.
    const PackRoom listed =
        document->room >= 0 ? document->pack.rooms.items[document->room] : (PackRoom){0};
    document->solid_name = memory_copy_text(options.solid != NULL ? options.solid : listed.solid);
    if (document->level_name == NULL) {
        document->level_name = memory_copy_text(listed.level);
    }
    if (!(holds_nothing(path) ? begin_new_map(document, report)
                              : document_reload(document, report))) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

Document *document_open_room(const Pack *pack, int index, Report *report)
{
    const PackRoom *room = &pack->rooms.items[index];
    return open_file(room->path, pack_room_options(pack, room), report);
}

Document *document_open_new(const char *folder, Report *report)
{
    FileNames names = {0};
    if (!system_list_folder(folder, &names, report)) {
        return NULL;
    }
    long last = 0;
    for (int i = 0; i < names.count; i++) {
        const long number = strtol(names.items[i], NULL, 10);
        last = number > last && number <= MAX_ROOM_NUMBER ? number : last;
    }
    system_free_names(&names);
    char name[32];
    snprintf(name, sizeof name, "%02ld-room.json", last + 1);
    char *wanted = system_join_path(folder, name);
    char *path = free_path("", wanted);
    Document *document = open_file(path, (MapOptions){0}, report);
    free(wanted);
    free(path);
    return document;
}

Document *document_open(const char *path, const MapOptions *options, Report *report)
{
    if (system_file_name(path)[0] == '\0' && !system_make_folder(path, report)) {
        return NULL;
    }
    char *folder = pack_folder_of(path);
    if (folder == NULL) {
        return open_file(path, options != NULL ? *options : (MapOptions){0}, report);
    }
    Pack pack;
    Document *document = NULL;
    if (pack_open(&pack, folder, report)) {
        document = pack.rooms.count > 0 ? document_open_room(&pack, 0, report)
                                        : document_open_new(folder, report);
    }
    pack_destroy(&pack);
    free(folder);
    return document;
}

void document_destroy(Document *document)
{
    if (document == NULL) {
        return;
    }
    level_destroy(&document->level);
    map_layout_destroy(&document->layout);
    history_clear(document->history);
    free(document->history);
    free(document->origins.items);
    free(document->changes.cells.items);
    pack_destroy(&document->pack);
    free(document->solid_name);
    free(document->level_name);
    free(document->path);
    free(document->foreign_path);
    free(document);
}

void document_clear_changes(Document *document)
{
    document->changes = (DocumentChanges){.cells = document->changes.cells};
    document->changes.cells.count = 0;
}

int document_problems(const Document *document, DocumentProblem *problems, int capacity)
{
    const Level *level = &document->level;
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        const char *problem = spec->type->check != NULL ? spec->type->check(spec, level) : NULL;
        if (problem != NULL && count < capacity) {
            problems[count].entity = i;
            snprintf(problems[count].message, sizeof problems[count].message,
                     "the %s at x %d, y %d %s", spec->type->name, spec->cell.x, spec->cell.y,
                     problem);
        }
        count += problem != NULL;
    }
    return count;
}

TextBuffer document_text(const Document *document)
{
    return map_writer_text_as(&document->level, &document->layout, document->origins.items);
}

/// Whether the file now holds something other than what was last read or written.
static bool changed_on_disk(const Document *document)
{
    if (document->foreign_path != NULL || holds_nothing(document->path)) {
        return false;
    }
    FileStamp stamp = document->stamp;
    return !document->is_on_disk || system_file_changed(document->path, &stamp);
}

/// Reads the text back as the game will, and passes on the errors.
static bool loader_accepts(TextBuffer text, const char *path, Report *report)
{
    Level level = {0};
    Report found = {0};
    const bool accepts = map_parse(&level, path, text.items, (size_t)text.count, &found);
    for (int i = 0; i < found.problems.count; i++) {
        if (found.problems.items[i].severity == SEVERITY_ERROR) {
            report_error(report, path, "%s", found.problems.items[i].message);
        }
    }
    report_destroy(&found);
    level_destroy(&level);
    return accepts;
}

/// Writes the text, unless the game would refuse it or it would replace another program's work.
static DocumentSave save_text(Document *document, TextBuffer text, unsigned despite, Report *report)
{
    if (!(despite & SAVE_DESPITE_PROBLEMS) && !loader_accepts(text, document->path, report)) {
        return DOCUMENT_HAS_PROBLEMS;
    }
    if (document->foreign_path != NULL ||
        (changed_on_disk(document) && map_file_is_foreign(document->path))) {
        take_name_beside(document);
    }
    if (!(despite & SAVE_DESPITE_CONFLICT) && changed_on_disk(document)) {
        report_error(report, document->path, "the file has been changed by another program");
        return DOCUMENT_CONFLICT;
    }
    return system_write_file(document->path, text.items, (size_t)text.count, report)
               ? DOCUMENT_SAVED
               : DOCUMENT_NOT_WRITTEN;
}

static void note_saved(Document *document)
{
    free(document->foreign_path);
    document->foreign_path = NULL;
    document->is_on_disk = true;
    document->stamp = system_file_stamp(document->path);
    document->history->saved_count = document->history->done_count;
    document_read_pack(document);
}

DocumentSave document_save(Document *document, unsigned despite, Report *report)
{
    history_end_stroke(document);
    const TextBuffer text = document_text(document);
    const DocumentSave result = save_text(document, text, despite, report);
    free(text.items);
    if (result == DOCUMENT_SAVED) {
        note_saved(document);
    }
    return result;
}

/// Writes the map to another file, and goes on with that.
static DocumentSave move_to(Document *document, const char *path, unsigned despite, Report *report)
{
    history_end_stroke(document);
    Level moved = document->level;
    MapOrigin origin = {0};
    int pack_rules = 0;
    const bool has_rules = pack_read_rules(path, &pack_rules, &origin, report);
    map_origin_destroy(&origin);
    // The new folder may ask for other rules than the old one. Then the map itself must name them.
    if (pack_rules != moved.pack_rules) {
        level_leave_pack(&moved);
        moved.pack_rules = pack_rules;
    }
    const TextBuffer text = map_writer_text_as(&moved, &document->layout, document->origins.items);
    DocumentSave result = DOCUMENT_NOT_WRITTEN;
    if (!(despite & SAVE_DESPITE_PROBLEMS) && !loader_accepts(text, path, report)) {
        result = DOCUMENT_HAS_PROBLEMS;
    } else if (has_rules && system_write_file(path, text.items, (size_t)text.count, report)) {
        document->changes.settings |= level_edition(&moved) != level_edition(&document->level);
        document->level = moved;
        document->is_from_pack = false;
        free(document->path);
        document->path = memory_copy_text(path);
        note_saved(document);
        result = DOCUMENT_SAVED;
    }
    free(text.items);
    return result;
}

DocumentSave document_save_as(Document *document, const char *path, unsigned despite,
                              Report *report)
{
    if (document->is_on_disk && system_is_same_file(path, document->path)) {
        return document_save(document, despite, report);
    }
    if (!holds_nothing(path) && map_file_is_foreign(path)) {
        report_error(report, path, "the editor never replaces a file of Tiled or LDtk");
        return DOCUMENT_NOT_WRITTEN;
    }
    if (!holds_nothing(path) && !(despite & SAVE_DESPITE_OTHER_FILE)) {
        report_error(report, path, "another file has this name");
        return DOCUMENT_OTHER_FILE;
    }
    char *folder = system_folder_of(path);
    const bool has_folder = system_make_folder(folder, report);
    free(folder);
    return has_folder ? move_to(document, path, despite, report) : DOCUMENT_NOT_WRITTEN;
}

bool document_save_copy(Document *document, const char *folder, Report *report)
{
    char *path = free_path(folder, system_file_name(document->path));
    const bool is_saved = move_to(document, path, SAVE_DESPITE_PROBLEMS, report) == DOCUMENT_SAVED;
    free(path);
    return is_saved;
}
