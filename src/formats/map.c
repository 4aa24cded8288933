#include "formats/map.h"

#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/json.h"
#include "formats/ldtk/ldtk.h"
#include "formats/map_advice.h"
#include "formats/map_entities.h"
#include "formats/map_fields.h"
#include "formats/map_kind.h"
#include "formats/map_tiles.h"
#include "formats/pack.h"
#include "formats/suggest.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/xml.h"

enum {
    BULKY_BYTES = 10000000, ///< No smaller file can pass the limit on bytes or on values.
};

const char *const MAP_KEYS[] = {"version", "name",  "chapter",  "rules",
                                "needs",   "tiles", "entities", "tuning"};
const int MAP_KEY_COUNT = COUNT_OF(MAP_KEYS);

/// An unknown word is only a warning, since play does not depend on it.
static Needs read_needs(Json *json, const JsonValue *list)
{
    Needs needs = 0;
    const JsonValue *value = NULL;
    cJSON_ArrayForEach (value, list) {
        const char *word = json_string(json, value, "each of \"needs\"");
        if (word != NULL && need_find(word) < NEED_COUNT) {
            needs |= 1U << need_find(word);
        } else if (word != NULL) {
            json_warning(json, value, "%s is nothing that the solver can do without%s",
                         text_quoted(word).chars, suggest_clause(suggest_need(word)).chars);
        }
    }
    return needs;
}

static Level read_map(Json *json, bool is_to_mend)
{
    const JsonValue *root = json_versioned_root(json, "a map", MAP_VERSION);
    map_fields_check_keys(json, root, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, MAP_KEYS,
                          MAP_KEY_COUNT);
    const char *name = json_string(json, json_get(root, "name"), "\"name\"");

    Level level = map_tiles_read(json, json_require(json, root, "tiles"));
    if (name != NULL) {
        level.name = memory_copy_text(name);
    }
    json_int(json, json_get(root, "chapter"), "\"chapter\"", 1, LEVEL_CHAPTERS, &level.chapter);
    level.rules = json_rules(json, root);
    map_fields_read(json, root, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, &level.presentation);
    level.needs = read_needs(json, json_list(json, json_get(root, "needs"), "\"needs\""));
    map_entities_read(json, json_get(root, "entities"), &level, is_to_mend);
    const JsonValue *tuning = json_object(json, json_get(root, "tuning"), "\"tuning\"");
    map_fields_read(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, &level.tuning);
    map_fields_check_keys(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, NULL, 0);
    return level;
}

static Level read_foreign(Json *json, MapKind kind, Draft draft)
{
    if (kind == MAP_TILED && draft.options.level != NULL) {
        report_warning(draft.report, draft.file, "--level is ignored: a Tiled map is one level");
    }
    const Level level = kind == MAP_TILED ? tiled_read(json, &draft) : ldtk_read(json, &draft);
    draft_destroy(&draft);
    return level;
}

/// `is_text` says whether the source was accepted.
static Level read_any(Json *json, bool is_text, MapOptions options, MapOrigin *origin)
{
    Report *report = json->source.report;
    const char *file = json->source.name;
    const MapKind kind = map_kind_of(&json->source);
    origin->is_foreign = map_kind_is_foreign(kind);
    if (map_kind_advice(kind) != NULL) {
        report_error(report, file, "%s", map_kind_advice(kind));
        return (Level){0};
    }
    if (is_text && !map_advice_refuse_bare_grid(&json->source)) {
        *json =
            kind == MAP_TILED ? tiled_xml_or_json(json->source) : json_from_source(json->source);
    }
    if (json->root == NULL && kind == MAP_TILED && strlen(json->source.text) >= BULKY_BYTES) {
        report_note(report, file,
                    "to make the file small, set Tile Layer Format to Base64 (zlib compressed) in "
                    "Tiled's map properties");
    }
    if (json->root != NULL && origin->is_foreign) {
        return read_foreign(
            json, kind,
            (Draft){.file = file, .options = options, .origin = origin, .report = report});
    }
    if (json->root != NULL && (options.solid != NULL || options.level != NULL)) {
        report_warning(report, file,
                       "--solid and --level are ignored: they are for Tiled and LDtk files, and "
                       "this is a Fanlight map");
    }
    return read_map(json, options.is_to_mend);
}

static bool close_and_keep(Json *json, Level read, Level *level)
{
    if (!json_close(json)) {
        level_destroy(&read);
        return false;
    }
    *level = read;
    return true;
}

bool map_open(Level *level, const char *path, MapOptions options, MapOrigin *origin, Report *report)
{
    MapOrigin found = {0};
    map_origin_add(&found, NULL, path);
    Json json = {0};
    const bool is_text = source_load(&json.source, path, report);
    const Level read = read_any(&json, is_text, options, &found);
    Level kept = {0};
    bool is_loaded = close_and_keep(&json, read, &kept);
    if (options.pack != NULL) {
        kept.pack_rules = options.pack->rules;
    } else {
        is_loaded = is_loaded && pack_read_rules(path, &kept.pack_rules, &found, report);
    }
    if (is_loaded) {
        *level = kept;
    } else {
        level_destroy(&kept);
    }
    map_origin_destroy(origin != NULL ? origin : &found);
    if (origin != NULL) {
        *origin = found;
    }
    return is_loaded;
}

bool map_load(Level *level, const char *path, Report *report)
{
    return map_open(level, path, (MapOptions){0}, NULL, report);
}

bool map_parse(Level *level, const char *name, const char *text, size_t size, Report *report)
{
    MapOrigin origin = {0};
    Json json = {0};
    const bool is_text = source_copy(&json.source, name, text, size, report);
    const Level read = read_any(&json, is_text, (MapOptions){0}, &origin);
    map_origin_destroy(&origin);
    return close_and_keep(&json, read, level);
}

bool map_file_is_foreign(const char *path)
{
    if (!system_is_plain_file(path)) {
        return false; // Reading a pipe or a terminal would wait.
    }
    Report ignored = {0};
    Source source = {0};
    source_load(&source, path, &ignored);
    const bool is_foreign = map_kind_is_foreign(map_kind_of(&source));
    source_destroy(&source);
    report_destroy(&ignored);
    return is_foreign;
}
