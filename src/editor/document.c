#include "editor/document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/record.h"
#include "formats/map_writer.h"
#include "formats/pack.h"
#include "formats/source.h"
#include "game/entity.h"

enum {
    NEW_WIDTH = 32,
    NEW_HEIGHT = 18,
    NEW_WALL = 2,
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
    int start = 0;
    while (level.tiles[start] != TILE_START) {
        start++;
    }
    document->start = (Cell){start % level.width, start / level.width};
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
static void step_aside(Document *document)
{
    if (document->foreign_path == NULL) {
        document->foreign_path = change_copy_text(document->path);
    }
    free(document->path);
    document->path = free_path("", document->foreign_path);
    document->is_on_disk = false;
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
    const char *path = document->foreign_path != NULL ? document->foreign_path : document->path;
    const int earlier_errors = report_error_count(report);
    FileStamp stamp = system_file_stamp(path);
    Level level = {0};
    MapOrigin origin = {0};
    const bool is_open = map_open(&level, path, document->options, &origin, report);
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
        step_aside(document);
    }
    return true;
}

/// A new map with nowhere to go is refused before any work has gone into it.
static bool begin_new_map(Document *document, Report *report)
{
    adopt(document, new_room(), (MapLayout){0});
    MapOrigin origin = {0};
    const bool has_rules =
        pack_read_rules(document->path, &document->level.pack_rules, &origin, report);
    map_origin_destroy(&origin);
    return has_rules && system_can_write_file(document->path, report);
}

Document *document_open(const char *path, const MapOptions *options, Report *report)
{
    Document *document = memory_alloc(1, sizeof *document);
    document->history = memory_alloc(1, sizeof *document->history);
    document->path = change_copy_text(path);
    document->options = options != NULL ? *options : (MapOptions){0};
    document->options.is_to_mend = true;
    if (!(holds_nothing(path) ? begin_new_map(document, report)
                              : document_reload(document, report))) {
        document_destroy(document);
        return NULL;
    }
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

static DocumentSave save_text(Document *document, TextBuffer text, unsigned despite, Report *report)
{
    if (!(despite & SAVE_DESPITE_PROBLEMS) && !loader_accepts(text, document->path, report)) {
        return DOCUMENT_HAS_PROBLEMS;
    }
    if (document->foreign_path != NULL ||
        (changed_on_disk(document) && map_file_is_foreign(document->path))) {
        step_aside(document);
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

bool document_save_copy(Document *document, const char *folder, Report *report)
{
    history_end_stroke(document);
    // The copy lies outside the pack, so from now on the map itself must name the rules.
    const int own_rules = document->level.rules;
    level_leave_pack(&document->level);
    const TextBuffer text = document_text(document);
    char *path = free_path(folder, system_file_name(document->path));
    const bool is_written = system_write_file(path, text.items, (size_t)text.count, report);
    free(text.items);
    if (!is_written) {
        document->level.rules = own_rules;
        free(path);
        return false;
    }
    free(document->path);
    document->path = path;
    note_saved(document);
    return true;
}
