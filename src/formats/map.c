#include "formats/map.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/import/ldtk.h"
#include "formats/json.h"
#include "formats/map_advice.h"
#include "formats/map_kind.h"
#include "formats/pack.h"
#include "formats/replay_file.h"
#include "formats/suggest.h"
#include "formats/tiled/tiled.h"
#include "game/entity.h"
#include "terrain/terrain.h"

enum {
    NO_TILE = TILE_KIND_COUNT,
    LARGE_FILE_BYTES = 10000000, ///< No smaller file can pass the limit on bytes or on values.
};

// The rows of glyphs.

typedef struct RowSizes {
    int width, height;
    int usual_length; ///< The most common length of a row, and of several such the longest.
} RowSizes;

typedef struct RowReader {
    Json *json;
    Level *level;
    Tile tiles_by_byte[UCHAR_MAX + 1];
    int start_row, start_column; ///< Counted from 1, or 0 until a start is found.
} RowReader;

static bool measure_rows(Json *json, const JsonValue *rows, RowSizes *size)
{
    int rows_of_length[TERRAIN_MAX_SIDE + 1] = {0};
    JSON_FOR_EACH (row, rows) {
        if (++size->height > TERRAIN_MAX_SIDE) {
            json_error(json, row, "the map has more rows than the limit of %d", TERRAIN_MAX_SIDE);
            return false;
        }
        const char *glyphs = json_string(json, row, "each row of tiles");
        const int length = text_count_characters(text_or(glyphs, ""));
        if (length > TERRAIN_MAX_SIDE) {
            json_error(json, row, "row %d has %d tiles, more than the limit of %d", size->height,
                       length, TERRAIN_MAX_SIDE);
            return false;
        }
        size->width = int_max(size->width, length);
        rows_of_length[length] += glyphs != NULL;
    }
    for (int length = 0; length <= size->width; length++) {
        if (rows_of_length[length] >= rows_of_length[size->usual_length]) {
            size->usual_length = length;
        }
    }
    if (size->width == 0) {
        json_error(json, rows, "the map has no tiles; it needs at least a start (@)");
    }
    return size->width > 0;
}

static void append_glyph_advice(TextBuffer *words, const char *at)
{
    Tile tile = TILE_OPEN;
    if (map_advice_tile(at, &tile)) {
        text_append(words, "; the nearest is \"%c\" (%s)", TILES[tile].glyph, TILES[tile].name);
    } else {
        text_append(words, "; the glyphs are");
        for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
            text_append(words, " %c", TILES[kind].glyph);
        }
    }
}

/// Reports a stretch of one wrong character as one error, and returns how many there are of it.
static int report_glyphs(Json *json, const JsonValue *row, const char *at, Cell cell)
{
    const size_t size = (size_t)text_character_size(at);
    int count = 1;
    while (strncmp(at, at + (size_t)count * size, size) == 0) {
        count++;
    }
    if (report_count_if_full(json->source.report, SEVERITY_ERROR)) {
        return count;
    }
    // A tab or the like would not show, and "\b" is more likely two tiles than a backspace.
    const bool is_escape = text_control_code(at) != 0 || *at == '\\';
    const ShortText glyph = is_escape
                                ? (ShortText){"a backslash or a control character such as a tab"}
                                : text_quoted_part(at, size);
    TextBuffer words = {0};
    text_append(&words, "%s is not a glyph", glyph.chars);
    if (count > 1) {
        text_append(&words, " (%d times over)", count);
    }
    append_glyph_advice(&words, at);
    json_error_in(json, row, at, "row %d, column %d: %s", cell.y + 1, cell.x + 1, words.items);
    free(words.items);
    return count;
}

static void note_start(RowReader *reader, const JsonValue *row, const char *at, Cell cell)
{
    if (reader->start_row == 0) {
        reader->start_row = cell.y + 1;
        reader->start_column = cell.x + 1;
    } else {
        json_error_in(reader->json, row, at,
                      "row %d, column %d: a map has only one start (@), and the first is at row "
                      "%d, column %d",
                      cell.y + 1, cell.x + 1, reader->start_row, reader->start_column);
    }
}

/// Returns the row's length.
static int read_row(RowReader *reader, const JsonValue *row, int y)
{
    Cell cell = {0, y};
    Tile *tiles = level_tile(reader->level, cell);
    for (const char *at = row->valuestring; *at != '\0'; cell.x++) {
        const Tile tile = reader->tiles_by_byte[(unsigned char)*at];
        if (tile == NO_TILE) {
            const int count = report_glyphs(reader->json, row, at, cell);
            at += (ptrdiff_t)count * text_character_size(at);
            cell.x += count - 1;
            continue;
        }
        if (tile == TILE_START) {
            note_start(reader, row, at, cell);
        }
        tiles[cell.x] = tile;
        at++;
    }
    return cell.x;
}

/// Returns a level of these rows. It has no tiles if there are none, too many or too long ones.
static Level read_tiles(Json *json, const JsonValue *rows)
{
    RowSizes size = {0};
    if (json_list(json, rows, "\"tiles\"") == NULL || !measure_rows(json, rows, &size)) {
        return (Level){0};
    }
    Level level = level_create(size.width, size.height);
    RowReader reader = {.json = json, .level = &level};
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        Tile tile = TILE_OPEN;
        reader.tiles_by_byte[byte] = tile_from_glyph((char)byte, &tile) ? tile : NO_TILE;
    }
    int y = 0;
    for (const JsonValue *row = rows->child; row != NULL; row = row->next, y++) {
        const int length = cJSON_IsString(row) ? read_row(&reader, row, y) : size.usual_length;
        if (length != size.usual_length) {
            json_warning(
                json, row,
                "row %d has length %d, where the usual is %d, so %s filled with open tiles", y + 1,
                length, size.usual_length,
                length < size.usual_length ? "it is" : "the shorter ones are");
        }
    }
    if (reader.start_row == 0) {
        json_error(json, rows, "the map has no start; put one @ where the player begins");
    }
    return level;
}

// The numbers that a table of Fields describes: the tuning, and the settings of entities.

/// Sets each of `owner`'s fields that `object` names.
static void read_fields(Json *json, const JsonValue *object, const Field *fields, int count,
                        void *owner)
{
    for (int i = 0; i < count; i++) {
        const Field *field = &fields[i];
        const JsonValue *value = json_get(object, field->name);
        int whole = 0;
        double number = 0;
        if (field->is_whole) {
            if (json_int(json, value, field->name, (int)field->min, (int)field->max, &whole)) {
                field_set(field, owner, whole);
            }
        } else if (json_number(json, value, field->name, field->min, field->max, &number)) {
            field_set(field, owner, number);
        }
    }
}

/// Warns of each key that is neither a field's nor among `others`.
static void check_keys(Json *json, const JsonValue *object, const Field *fields, int field_count,
                       const char *const *others, int other_count)
{
    const char **keys =
        (const char **)memory_alloc((size_t)field_count + (size_t)other_count, sizeof *keys);
    for (int i = 0; i < field_count + other_count; i++) {
        keys[i] = i < field_count ? fields[i].name : others[i - field_count];
    }
    json_check_keys_advised(json, object, keys, field_count + other_count, map_advice_key);
    free((void *)keys);
}

// The entities.

/// The keys of every entity. The last is only for the types that have text.
static const char *const ENTITY_KEYS[] = {"type", "x", "y", "text"};

static void report_type(Json *json, const JsonValue *value)
{
    const ShortText name = text_quoted(value->valuestring);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        Spelling spelling = {.typed = value->valuestring};
        text_offer_spelling(&spelling, TILES[kind].name);
        if (spelling.distance <= 1) {
            json_error(json, value, "unknown entity type %s; that is a tile, so put %c in a row",
                       name.chars, TILES[kind].glyph);
            return;
        }
    }
    TextBuffer types = {0};
    const char *nearest = NULL;
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        text_append(&types, "%s%s", i > 0 ? ", " : "", ENTITY_TYPES[i]->name);
        if (nearest == NULL) {
            nearest = suggest_word(value->valuestring, &ENTITY_TYPES[i]->name, 1);
        }
    }
    json_error(json, value, "unknown entity type %s%s; the types are %s", name.chars,
               suggest_clause(nearest).chars, types.items);
    free(types.items);
}

/// A type with one wrong letter is an error, but the type that was meant is still returned, so that
/// the rest of the entity is checked too.
static const EntityType *read_type(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "type");
    const char *name = json_string(json, value, "an entity's type");
    if (name == NULL) {
        return NULL;
    }
    Spelling spelling = {.typed = name};
    const EntityType *nearest = ENTITY_TYPES[0];
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (text_offer_spelling(&spelling, ENTITY_TYPES[i]->name)) {
            return ENTITY_TYPES[i];
        }
        nearest = spelling.nearest == ENTITY_TYPES[i]->name ? ENTITY_TYPES[i] : nearest;
    }
    report_type(json, value);
    return spelling.distance <= 1 ? nearest : NULL;
}

static void check_buttons(Json *json, const JsonValue *text)
{
    for (const char *at = strchr(text->valuestring, '{'); at != NULL; at = strchr(at + 1, '{')) {
        char name[32] = {0};
        const size_t size = strcspn(at + 1, "{}");
        if (at[1 + size] != '}' || size >= sizeof name) {
            continue;
        }
        memcpy(name, at + 1, size);
        if (replay_file_button(name) == 0) {
            json_warning_in(json, text, at, "{%s} is no button, so it shows as it is written%s",
                            name, suggest_clause(suggest_button(name)).chars);
        }
    }
}

static char *read_text(Json *json, const JsonValue *entity)
{
    const JsonValue *value = json_require(json, entity, "text");
    const char *text = json_string(json, value, "\"text\"");
    if (text != NULL && strlen(text) > ENTITY_MAX_TEXT) {
        json_error(json, value, "the text is longer than the limit of %d bytes", ENTITY_MAX_TEXT);
    } else if (text != NULL) {
        check_buttons(json, value);
    }
    return memory_copy_text(text);
}

/// Returns whether it added an entity with a place on the map.
static bool read_entity(Json *json, const JsonValue *entity, Level *level)
{
    const EntityType *type = read_type(json, entity);
    if (type == NULL) {
        return false;
    }
    EntitySpec spec = entity_spec(type, (Cell){0, 0});
    const bool has_tiles = level->width > 0 && level->height > 0;
    const bool has_x = json_int(json, json_require(json, entity, "x"), "x, a tile counted from 0,",
                                0, (has_tiles ? level->width : TERRAIN_MAX_SIDE) - 1, &spec.cell.x);
    const bool has_y =
        json_int(json, json_require(json, entity, "y"), "y, a tile counted from 0,", 0,
                 (has_tiles ? level->height : TERRAIN_MAX_SIDE) - 1, &spec.cell.y);
    read_fields(json, entity, type->fields, type->field_count, spec.settings);
    check_keys(json, entity, type->fields, type->field_count, ENTITY_KEYS,
               COUNT_OF(ENTITY_KEYS) - !type->has_text);
    spec.text = type->has_text ? read_text(json, entity) : NULL;
    ARRAY_PUSH(level->entities, spec);
    return has_tiles && has_x && has_y;
}

static void check_entity(Json *json, const JsonValue *entity, const EntitySpec *spec,
                         const Level *level)
{
    const char *error = spec->type->check != NULL ? spec->type->check(spec, level) : NULL;
    const char *problem = error != NULL ? error : map_advice_entity(spec, level);
    if (problem != NULL) {
        const Cell cell = spec->cell;
        (error != NULL ? json_error : json_warning)(
            json, entity, "the %s at x %d, y %d (row %d, column %d) %s", spec->type->name, cell.x,
            cell.y, cell.y + 1, cell.x + 1, problem);
    }
}

/// Adds the entities of `list`, which may be NULL, to a level whose tiles have been read. If
/// `skips_entity_checks`, it leaves out each type's own check.
static void read_entities(Json *json, const JsonValue *list, Level *level, bool skips_entity_checks)
{
    // A check may look at the other entities, so all are read first.
    const JsonValue *placed[LEVEL_MAX_ENTITIES] = {0};
    int count = 0; // Invalid entities count too, since wording their errors takes time.
    JSON_FOR_EACH (entity, json_list(json, list, "\"entities\"")) {
        if (++count > LEVEL_MAX_ENTITIES) {
            json_error(json, entity, "there are more entities than the limit of %d",
                       LEVEL_MAX_ENTITIES);
            return;
        }
        if (read_entity(json, json_object(json, entity, "an entity"), level)) {
            placed[level->entities.count - 1] = entity;
        }
    }
    for (int i = 0; i < level->entities.count && !skips_entity_checks; i++) {
        if (placed[i] != NULL) {
            check_entity(json, placed[i], &level->entities.items[i], level);
        }
    }
}

// The whole of one of our own maps.

const char *const MAP_KEYS[] = {"version", "name",  "chapter",  "rules",
                                "needs",   "tiles", "entities", "tuning"};
const int MAP_KEY_COUNT = COUNT_OF(MAP_KEYS);

/// An unknown word is only a warning, since play does not depend on it.
static Needs read_needs(Json *json, const JsonValue *list)
{
    Needs needs = 0;
    JSON_FOR_EACH (value, list) {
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

static Level read_map(Json *json, bool skips_entity_checks)
{
    const JsonValue *root = json_versioned_root(json, "a map", MAP_VERSION);
    check_keys(json, root, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, MAP_KEYS, MAP_KEY_COUNT);
    const char *name = json_string(json, json_get(root, "name"), "\"name\"");
    Level level = read_tiles(json, json_require(json, root, "tiles"));
    level.name = memory_copy_text(name);
    json_int(json, json_get(root, "chapter"), "\"chapter\"", 1, LEVEL_CHAPTERS, &level.chapter);
    level.rules = json_rules(json, root);
    read_fields(json, root, PRESENTATION_FIELDS, PRESENTATION_FIELD_COUNT, &level.presentation);
    level.needs = read_needs(json, json_list(json, json_get(root, "needs"), "\"needs\""));
    read_entities(json, json_get(root, "entities"), &level, skips_entity_checks);
    const JsonValue *tuning = json_object(json, json_get(root, "tuning"), "\"tuning\"");
    read_fields(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, &level.tuning);
    check_keys(json, tuning, TUNING_FIELDS, TUNING_FIELD_COUNT, NULL, 0);
    return level;
}

// Opening a map of any kind.

static Level read_foreign(Json *json, MapKind kind, Draft draft)
{
    if (kind == MAP_TILED && draft.options.level != NULL) {
        report_warning(draft.report, draft.file, "--level is ignored: a Tiled map is one level");
    }
    const Level level = kind == MAP_TILED ? tiled_read(json, &draft) : ldtk_read(json, &draft);
    draft_destroy(&draft);
    return level;
}

/// Parses the source of `json`, and gives it to the reader of its kind. `is_text` says whether the
/// source was accepted. If it was not, or cannot be parsed, its kind may still give some advice.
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
    if (json->root == NULL && kind == MAP_TILED && strlen(json->source.text) >= LARGE_FILE_BYTES) {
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
    return read_map(json, options.skips_entity_checks);
}

/// Hands `read` over to the caller's `level` if it is sound, and otherwise releases it.
static bool keep_if(bool is_sound, Level read, Level *level)
{
    if (is_sound) {
        *level = read;
    } else {
        level_destroy(&read);
    }
    return is_sound;
}

bool map_open(Level *level, const char *path, MapOptions options, MapOrigin *origin, Report *report)
{
    MapOrigin found = {0};
    map_origin_add(&found, NULL, path);
    Json json = {0};
    const bool is_text = source_load(&json.source, path, report);
    Level read = read_any(&json, is_text, options, &found);
    bool is_sound = json_close(&json);
    if (options.pack != NULL) {
        read.pack_rules = options.pack->rules;
    } else if (is_sound) {
        is_sound = pack_read_rules(path, &read.pack_rules, &found, report);
    }
    if (origin != NULL) {
        map_origin_destroy(origin);
        *origin = found;
    } else {
        map_origin_destroy(&found);
    }
    return keep_if(is_sound, read, level);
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
    return keep_if(json_close(&json), read, level);
}

bool map_file_is_foreign(const char *path)
{
    // Reading a pipe or a terminal would wait.
    return system_is_plain_file(path) && map_kind_is_foreign(map_kind_of_file(path));
}
