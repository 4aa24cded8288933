#include "formats/ldtk/ldtk.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "formats/import/names.h"
#include "formats/import/tally.h"
#include "formats/ldtk/level.h"
#include "formats/ldtk/values.h"

typedef struct Entry {
    const JsonValue *level;
    char *path;       ///< "World/Level", or the name alone in a project with no worlds.
    const char *name; ///< The end of the path.
} Entry;

typedef ARRAY(Entry) Entries;

static void list_levels(Json *json, const JsonValue *world, Entries *entries)
{
    const char *world_name = json_string(json, json_get(world, "identifier"), "a world's name");
    const JsonValue *levels = json_list(json, json_get(world, "levels"), "\"levels\"");
    const JsonValue *level = NULL;
    cJSON_ArrayForEach (level, levels) {
        const char *name =
            json_string(json, json_require(json, json_object(json, level, "a level"), "identifier"),
                        "a level's name");
        if (name != NULL) {
            TextBuffer path = {0};
            text_append(&path, "%s%s%s", world_name != NULL ? world_name : "",
                        world_name != NULL ? "/" : "", name);
            ARRAY_PUSH(*entries, (Entry){level, path.items, name});
        }
    }
}

static int rank_entry(const Entry *entry, const char *wanted)
{
    if (wanted == NULL || strcmp(entry->path, wanted) == 0 || strcmp(entry->name, wanted) == 0) {
        return 2;
    }
    return names_match(entry->path, wanted) || names_match(entry->name, wanted);
}

static void refuse_level(const Draft *draft, const Entries *entries)
{
    TextBuffer list = {0};
    for (int i = 0; i < entries->count; i++) {
        text_append(&list, "%s\"%s\"", i > 0 ? ", " : "", entries->items[i].path);
    }
    if (entries->count == 0) {
        report_error(draft->report, draft->file, "the project has no levels");
    } else {
        report_error(draft->report, draft->file, "no level is named %s; --level takes one of %s",
                     text_quoted(draft->options.level).chars, list.items);
    }
    free(list.items);
}

static const JsonValue *pick_entry(const Draft *draft, const Entries *entries)
{
    const Entry *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < entries->count; i++) {
        const int rank = rank_entry(&entries->items[i], draft->options.level);
        if (rank > best_rank) {
            best = &entries->items[i];
            best_rank = rank;
        }
    }
    if (best == NULL) {
        refuse_level(draft, entries);
        return NULL;
    }
    Tally others = {0};
    for (int i = 0; i < entries->count; i++) {
        if (&entries->items[i] != best) {
            tally_add(&others, entries->items[i].path);
        }
    }
    if (others.total > 0) {
        report_note(draft->report, draft->file,
                    "the level is %s; left out %d other%s, which --level can pick: %s",
                    text_quoted(best->path).chars, others.total, tally_plural(others.total),
                    tally_text(&others).chars);
    }
    return best->level;
}

static const JsonValue *pick_level(Json *json, const Draft *draft)
{
    Entries entries = {0};
    list_levels(json, json->root, &entries);
    const JsonValue *worlds = json_list(json, ldtk_member(json->root, "worlds"), "\"worlds\"");
    const JsonValue *world = NULL;
    cJSON_ArrayForEach (world, worlds) {
        list_levels(json, json_object(json, world, "a world"), &entries);
    }
    const JsonValue *level = source_has_errors(&json->source) ? NULL : pick_entry(draft, &entries);
    for (int i = 0; i < entries.count; i++) {
        free(entries.items[i].path);
    }
    free(entries.items);
    return level;
}

/// Like json_load, for a path that the user did not give: reading a pipe could wait for ever.
static Json load_linked(const char *path, Report *report)
{
    if (system_file_exists(path) && !system_is_plain_file(path)) {
        report_error(report, path, "this is not a plain file");
        return (Json){.source.report = report, .source.earlier_problems = report->problems.count};
    }
    return json_load(path, report);
}

static Level read_project(Json *json, Draft *draft)
{
    const JsonValue *definitions = json_get(json->root, "defs");
    const JsonValue *level = pick_level(json, draft);
    const JsonValue *reference = ldtk_member(level, "externalRelPath");
    if (ldtk_member(level, "layerInstances") != NULL || !cJSON_IsString(reference)) {
        return level != NULL ? ldtk_level_read(json, level, definitions, draft) : (Level){0};
    }
    Json file = load_linked(map_origin_add(draft->origin, draft->file, reference->valuestring),
                            draft->report);
    level = json_object(&file, file.root, "a level");
    const Level read =
        level != NULL ? ldtk_level_read(&file, level, definitions, draft) : (Level){0};
    json_close(&file);
    return read;
}

/// Only the project names the IntGrid's values. LDtk keeps the levels of X.ldtk in the folder X.
static Level read_lone_level(Json *json, Draft *draft)
{
    if (draft->options.level != NULL) {
        report_warning(draft->report, draft->file, "--level is ignored: this file is one level");
    }
    Report ignored = {0};
    Json project = {.source.report = &ignored};
    const int folder_length = (int)(system_file_name(draft->file) - draft->file) - 1;
    if (folder_length >= 0) {
        TextBuffer path = {0};
        text_append(&path, "%.*s.ldtk", folder_length, draft->file);
        project = load_linked(map_origin_add(draft->origin, NULL, path.items), &ignored);
        free(path.items);
    }
    const JsonValue *definitions = json_get(project.root, "defs");
    if (definitions == NULL) {
        report_warning(draft->report, draft->file,
                       "the level's project cannot be read, so every IntGrid value is rock; open "
                       "the .ldtk file with --level instead");
    }
    const Level read = ldtk_level_read(json, json->root, definitions, draft);
    json_close(&project);
    report_destroy(&ignored);
    return read;
}

Level ldtk_read(Json *json, Draft *draft)
{
    return json_get(json->root, "layerInstances") != NULL ? read_lone_level(json, draft)
                                                          : read_project(json, draft);
}
