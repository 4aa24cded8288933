#include "formats/import/ldtk.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "formats/import/import.h"
#include "formats/import/names.h"

enum {
    MAX_PIXELS = 1 << 24,
    MAX_NAMED_VALUE = 1023,  ///< Of an IntGrid. Any higher one is rock.
    MAX_TAGGED_TILE = 65535, ///< Of a tileset. Any higher one is rock.

    // What each costs in draft_spend.
    DEFINITION_STEPS = 64,
    LAYER_STEPS = 16 * MAX_NAMED_VALUE,
    CELL_STEPS = 4,
};

/// How a layer lies in its level.
typedef struct Grid {
    int size;    ///< Of a cell, in pixels.
    Vec2 offset; ///< In pixels.
} Grid;

/// What the draft's `reader` points to. Each layer's `source` is its instance in `json`.
typedef struct Reader {
    Json *json;
    const JsonValue *definitions;
} Reader;

// Getters. Each reports a bad value as those of json.h do, and returns a harmless one in its place.

/// Like json_get, but LDtk writes null for what is absent.
static const JsonValue *get_member(const JsonValue *object, const char *key)
{
    const JsonValue *member = json_get(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

/// Returns the member's text, or "".
static const char *get_text(const JsonValue *object, const char *key)
{
    return text_or(cJSON_GetStringValue(json_get(object, key)), "");
}

/// Reads a member that must be there.
static int get_int(Json *json, const JsonValue *object, const char *key, int min)
{
    int number = min;
    json_int(json, json_require(json, object, key), key, min, MAX_PIXELS, &number);
    return number;
}

static double read_pixels(Json *json, const JsonValue *value, const char *what)
{
    double number = 0;
    json_number(json, value, what, -MAX_PIXELS, MAX_PIXELS, &number);
    return number;
}

/// Reads the members `x` and `y`. One that is absent is 0.
static Vec2 get_point(Json *json, const JsonValue *object, const char *x, const char *y)
{
    const double first = read_pixels(json, get_member(object, x), x);
    return vec2(first, read_pixels(json, get_member(object, y), y));
}

/// Reads a list of two numbers. If it is absent they are 0.
static Vec2 read_pair(Json *json, const JsonValue *value, const char *what)
{
    if (json_list(json, value, what) == NULL) {
        return vec2(0, 0);
    }
    if (cJSON_GetArraySize(value) != 2) {
        json_error(json, value, "%s must hold two numbers", what);
        return vec2(0, 0);
    }
    const double first = read_pixels(json, value->child, what);
    return vec2(first, read_pixels(json, value->child->next, what));
}

static Grid grid_of(Json *json, const JsonValue *layer)
{
    const int size = get_int(json, layer, "__gridSize", 1);
    return (Grid){size, get_point(json, layer, "__pxTotalOffsetX", "__pxTotalOffsetY")};
}

static bool has_type(const JsonValue *layer, const char *type)
{
    return strcmp(get_text(layer, "__type"), type) == 0;
}

// The project's definitions may be in another file than the level, or missing. So these report
// nothing, and take NULL.

/// Returns the item of `list` whose member `key` equals `wanted`, a number or a text, or NULL.
static const JsonValue *find_definition(Draft *draft, const JsonValue *list, const char *key,
                                        const JsonValue *wanted)
{
    const bool is_simple = cJSON_IsNumber(wanted) || cJSON_IsString(wanted);
    JSON_FOR_EACH (item, list) {
        if (!is_simple || !draft_spend(draft, DEFINITION_STEPS) ||
            !draft_spend_on_keys(draft, item)) {
            break;
        }
        if (cJSON_Compare(json_get(item, key), wanted, true)) {
            return item;
        }
    }
    return NULL;
}

/// Finds the definition of a layer's instance in the project's "defs".
static const JsonValue *layer_definition(Draft *draft, const JsonValue *definitions,
                                         const JsonValue *layer)
{
    return find_definition(draft, json_get(definitions, "layers"), "identifier",
                           json_get(layer, "__identifier"));
}

/// Returns the member if it is a number from `min` to `max`, and else `otherwise`.
static double defined_number(const JsonValue *definition, const char *key, double min, double max,
                             double otherwise)
{
    const double number = cJSON_GetNumberValue(json_get(definition, key));
    return number >= min && number <= max ? number : otherwise;
}

// The terrain of a layer: IntGrid values, or else wherever there is a picture.

static Tile tile_of_name(const char *name)
{
    if (names_match(name, "ladder") || names_match(name, "ladders") || names_match(name, "water")) {
        return TILE_OPEN;
    }
    return names_match(name, "lava") ? TILE_SPIKES : names_terrain(name);
}

/// Fills in the names that the layer's definition gives to its values. A value whose name says
/// nothing takes that of its group.
static void name_values(Draft *draft, const JsonValue *definition, const char **names)
{
    const JsonValue *groups = json_get(definition, "intGridValuesGroups");
    JSON_FOR_EACH (entry, json_get(definition, "intGridValues")) {
        const double value = cJSON_GetNumberValue(json_get(entry, "value"));
        if (draft_spend(draft, DEFINITION_STEPS) && value >= 1 && value <= MAX_NAMED_VALUE) {
            const char *own = get_text(entry, "identifier");
            const JsonValue *group =
                find_definition(draft, groups, "uid", json_get(entry, "groupUid"));
            names[(int)value] =
                tile_of_name(own) != TILE_ROCK ? own : get_text(group, "identifier");
        }
    }
}

/// Adds the names of values that give no terrain to `open`.
static void paint_values(Draft *draft, const DraftLayer *layer, const DraftPatch *patch,
                         Tally *open)
{
    const Reader *reader = draft->reader;
    Json *json = reader->json;
    const JsonValue *values =
        json_list(json, json_require(json, layer->source, "intGridCsv"), "intGridCsv");
    if (values != NULL && cJSON_GetArraySize(values) != patch->width * patch->height) {
        json_error(json, values, "the layer is %d by %d, but has %d cells", patch->width,
                   patch->height, cJSON_GetArraySize(values));
        return;
    }
    const char *names[MAX_NAMED_VALUE + 2] = {0};
    name_values(draft, layer_definition(draft, reader->definitions, layer->source), names);
    Tile tiles[COUNT_OF(names)] = {TILE_OPEN};
    for (int value = 1; value < COUNT_OF(names); value++) {
        tiles[value] = tile_of_name(names[value]);
    }
    DraftCell *cell = patch->cells;
    JSON_FOR_EACH (entry, values) {
        int value = 0;
        json_int(json, entry, "a cell", 0, INT_MAX, &value);
        *cell = tiles[int_min(value, MAX_NAMED_VALUE + 1)];
        if (*cell++ == TILE_OPEN && value > 0) {
            tally_add(open, names[value]);
        }
    }
}

/// How a layer of pictures draws them.
typedef struct Art {
    int grid_size;
    double tile_size;  ///< Which may differ from the grid's.
    const char **tags; ///< For each tile, a name that means something, or NULL.
} Art;

/// LDtk's tilesets tag tiles with the values of an enum, such as Spikes.
static void read_tags(Draft *draft, const JsonValue *tileset, const char **tags)
{
    JSON_FOR_EACH (tag, json_get(tileset, "enumTags")) {
        const char *name = get_text(tag, "enumValueId");
        const bool counts = draft_spend(draft, DEFINITION_STEPS) &&
                            strlen(name) < sizeof(ShortText) && tile_of_name(name) != TILE_ROCK;
        JSON_FOR_EACH (id, counts ? json_get(tag, "tileIds") : NULL) {
            const double number = cJSON_GetNumberValue(id);
            if (draft_spend(draft, CELL_STEPS) && number >= 0 && number <= MAX_TAGGED_TILE) {
                tags[(int)number] = name;
            }
        }
    }
}

static void fill(const DraftPatch *patch, CellRange cells, DraftCell cell)
{
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            patch->cells[y * patch->width + x] = cell;
        }
    }
}

/// `pivot` is the point, as a share of their sizes, that a tile has in common with its cell. Adds
/// the tags of tiles that give no terrain to `open`.
static void paint_tiles(Draft *draft, const JsonValue *tiles, const Art *art, Vec2 pivot,
                        const DraftPatch *patch, Tally *open)
{
    Json *json = ((const Reader *)draft->reader)->json;
    const CellRange layer = {{0, 0}, {patch->width - 1, patch->height - 1}};
    const double side = art->tile_size / art->grid_size;
    JSON_FOR_EACH (tile, json_list(json, tiles, "a layer's tiles")) {
        const Vec2 at =
            read_pair(json, json_require(json, json_object(json, tile, "a tile"), "px"), "px");
        const Vec2 corner = vec2_add(vec2(at.x / art->grid_size, at.y / art->grid_size),
                                     vec2_scale(pivot, 1 - side));
        const Box box = {corner, vec2_add(corner, vec2(side, side))};
        const CellRange whole = draft_cells_like(box);
        const CellRange cells = draft_cells_overlap(whole, layer);
        const Cell size = draft_cells_size(cells);

        const double id = cJSON_GetNumberValue(json_get(tile, "t"));
        const char *tag = id >= 0 && id <= MAX_TAGGED_TILE ? art->tags[(int)id] : NULL;
        const Tile kind = tag != NULL ? tile_of_name(tag) : TILE_ROCK;
        if (kind == TILE_OPEN) {
            tally_add(open, tag);
        } else if (size.x > 0 && size.y > 0 &&
                   draft_spend(draft, CELL_STEPS * (int64_t)size.x * size.y)) {
            fill(patch, cells, kind | (draft_cells_are(whole, box) ? 0 : DRAFT_OFF_GRID));
        }
    }
}

static void paint_art(Draft *draft, const JsonValue *layer, const DraftPatch *patch, Tally *open)
{
    const Reader *reader = draft->reader;
    const JsonValue *tileset = find_definition(draft, json_get(reader->definitions, "tilesets"),
                                               "uid", json_get(layer, "__tilesetDefUid"));
    const JsonValue *definition = layer_definition(draft, reader->definitions, layer);
    if (!draft_spend(draft, MAX_TAGGED_TILE)) {
        return;
    }
    Art art = {.grid_size = grid_of(reader->json, layer).size,
               .tags = (const char **)memory_alloc(MAX_TAGGED_TILE + 1, sizeof *art.tags)};
    art.tile_size = defined_number(tileset, "tileGridSize", 1, MAX_PIXELS, art.grid_size);
    read_tags(draft, tileset, art.tags);
    const Vec2 pivot = {defined_number(definition, "tilePivotX", 0, 1, 0),
                        defined_number(definition, "tilePivotY", 0, 1, 0)};
    paint_tiles(draft, get_member(layer, "gridTiles"), &art, pivot, patch, open);
    // A rule has already moved its tiles by its own pivot.
    paint_tiles(draft, get_member(layer, "autoLayerTiles"), &art, vec2(0, 0), patch, open);
    free((void *)art.tags);
}

static Cell corner_of(Grid grid, int tile_size)
{
    return draft_cell_at(vec2(grid.offset.x / tile_size + 0.5, grid.offset.y / tile_size + 0.5));
}

/// The draft's `paint`. It paints in the layer's own grid.
static bool paint_layer(Draft *draft, DraftLayer *layer)
{
    const Reader *reader = draft->reader;
    Json *json = reader->json;
    const Grid grid = grid_of(json, layer->source);
    const int width = get_int(json, layer->source, "__cWid", 1);
    const int height = get_int(json, layer->source, "__cHei", 1);
    if (source_has_errors(&json->source) || !draft_spend(draft, LAYER_STEPS) ||
        draft_add_patch(draft, layer, corner_of(grid, grid.size), width, height) == NULL) {
        return false;
    }
    const DraftPatch *patch = &layer->patches.items[0];
    Tally open = {0};
    if (has_type(layer->source, "IntGrid")) {
        paint_values(draft, layer, patch, &open);
    } else {
        paint_art(draft, layer->source, patch, &open);
    }
    if (open.total > 0) {
        report_note(draft->report, draft->file, "left open %d cell%s of %s: %s", open.total,
                    tally_plural(open.total), text_quoted(layer->name).chars,
                    tally_text(&open).chars);
    }
    return !source_has_errors(&json->source);
}

/// Paints a layer with large cells again, in tiles of `tile_size` pixels.
static bool refine(Draft *draft, DraftLayer *layer, Grid grid, int tile_size)
{
    const DraftPatch coarse = layer->patches.items[--layer->patches.count];
    const double scale = (double)grid.size / tile_size;
    const Cell size = draft_cell_at(vec2(coarse.width * scale, coarse.height * scale));
    DraftCell *cells = draft_add_patch(draft, layer, corner_of(grid, tile_size), size.x, size.y);
    for (int y = 0; cells != NULL && y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const Cell from = draft_cell_at(vec2((x + 0.5) / scale, (y + 0.5) / scale));
            cells[y * size.x + x] = coarse.cells[from.y * coarse.width + from.x];
        }
    }
    free(coarse.cells);
    return cells != NULL;
}

static void mark_off_grid(const DraftPatch *patch)
{
    for (int i = 0; i < patch->width * patch->height; i++) {
        patch->cells[i] |= patch->cells[i] != TILE_OPEN ? DRAFT_OFF_GRID : 0;
    }
}

/// Brings the chosen layers to the grid of the finest. Returns a tile's size in pixels, or 0 after
/// an error.
static int share_grid(Json *json, Draft *draft)
{
    int tile_size = MAX_PIXELS;
    for (int i = 0; i < draft->layers.count; i++) {
        if (draft->layers.items[i].is_chosen) {
            tile_size = int_min(tile_size, grid_of(json, draft->layers.items[i].source).size);
        }
    }
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        const Grid grid = layer->is_chosen ? grid_of(json, layer->source) : (Grid){0};
        if (grid.size > tile_size && !refine(draft, layer, grid, tile_size)) {
            return 0;
        }
        if (grid.size % tile_size != 0 || fmod(grid.offset.x, tile_size) != 0 ||
            fmod(grid.offset.y, tile_size) != 0) {
            mark_off_grid(&layer->patches.items[0]);
        }
    }
    return tile_size;
}

// One level: its layers, entities and fields.

static void read_fields(Json *json, const JsonValue *owner, Properties *properties, Draft *draft)
{
    JSON_FOR_EACH (field, json_list(json, get_member(owner, "fieldInstances"), "the fields")) {
        const char *name = get_text(field, "__identifier");
        const JsonValue *value = json_get(field, "__value");
        if (draft_spend_on_property(draft, properties, name, cJSON_GetStringValue(value))) {
            properties_set_json(properties, name, value);
        }
    }
}

/// Unlike Tiled's, LDtk's factors are 0 for a layer that moves with the level.
static bool has_parallax(const Reader *reader, const JsonValue *layer, Draft *draft)
{
    const JsonValue *definition = layer_definition(draft, reader->definitions, layer);
    return defined_number(definition, "parallaxFactorX", -1, 1, 0) != 0 ||
           defined_number(definition, "parallaxFactorY", -1, 1, 0) != 0;
}

static void read_entities(const Reader *reader, const JsonValue *layer, int tile_size, Draft *draft)
{
    Json *json = reader->json;
    const bool is_backdrop = has_parallax(reader, layer, draft);
    const JsonValue *entities =
        json_list(json, get_member(layer, "entityInstances"), "entityInstances");
    JSON_FOR_EACH (entity, entities) {
        if (!draft_spend_on_keys(draft, layer)) {
            return;
        }
        const Vec2 anchor =
            read_pair(json, json_require(json, json_object(json, entity, "an entity"), "px"), "px");
        const Vec2 pivot = read_pair(json, get_member(entity, "__pivot"), "__pivot");
        const Vec2 size = get_point(json, entity, "width", "height");
        const Vec2 at = vec2_add(anchor, grid_of(json, layer).offset);
        const Vec2 centre = {(at.x + (0.5 - pivot.x) * size.x) / tile_size,
                             (at.y + (0.5 - pivot.y) * size.y) / tile_size};
        const Box box = box_around(centre, vec2_scale(size, 0.5 / tile_size));
        DraftObject *object = draft_add_object(draft, get_text(entity, "__identifier"), NULL, box);
        object->is_backdrop = is_backdrop;
        read_fields(json, entity, &object->properties, draft);
    }
}

static void add_layers(const Reader *reader, const JsonValue *layers, Draft *draft)
{
    bool has_values = false;
    JSON_FOR_EACH (layer, layers) {
        has_values |= has_type(json_object(reader->json, layer, "a layer"), "IntGrid") &&
                      !has_parallax(reader, layer, draft);
    }
    // A layer of pictures is terrain only on request, or for want of an IntGrid.
    const bool takes_art = draft->options.solid != NULL || !has_values;
    // LDtk lists them from the front. In cJSON, the first's `prev` is the last.
    for (const JsonValue *layer = layers->child; layer != NULL;) {
        layer = layer->prev;
        if (!has_type(layer, "Entities")) {
            const bool has_cells = takes_art || has_type(layer, "IntGrid");
            DraftLayer *added = draft_add_layer(draft, NULL, get_text(layer, "__identifier"),
                                                has_cells ? DRAFT_TILES : DRAFT_ART);
            added->source = layer;
            added->is_backdrop = has_parallax(reader, layer, draft);
        }
        layer = layer != layers->child ? layer : NULL;
    }
}

/// `level` is an object in `json`. `definitions` is the project's "defs", which may be NULL and may
/// be in another file. After an error, the result has no tiles.
static Level read_level(Json *json, const JsonValue *level, const JsonValue *definitions,
                        Draft *draft)
{
    Reader reader = {json, definitions};
    const int width = get_int(json, level, "pxWid", 1);
    const int height = get_int(json, level, "pxHei", 1);
    const JsonValue *layers =
        json_list(json, json_require(json, level, "layerInstances"), "layerInstances");
    if (layers == NULL) {
        return (Level){0};
    }
    add_layers(&reader, layers, draft);
    draft->paint = paint_layer;
    draft->reader = &reader;
    const bool has_terrain = !source_has_errors(&json->source) && import_choose(draft);
    draft->reader = NULL;
    const int tile_size = has_terrain ? share_grid(json, draft) : 0;
    if (tile_size == 0) {
        return (Level){0};
    }
    draft->width = (width + tile_size - 1) / tile_size;
    draft->height = (height + tile_size - 1) / tile_size;
    properties_set(&draft->properties, "name", get_text(level, "identifier"));
    read_fields(json, level, &draft->properties, draft);
    JSON_FOR_EACH (layer, layers) {
        read_entities(&reader, layer, tile_size, draft);
    }
    return source_has_errors(&json->source) ? (Level){0} : import_level(draft);
}

// The project, and the choice of its level.

typedef struct LevelEntry {
    const JsonValue *level;
    char *path;       ///< "World/Level", or the name alone in a project with no worlds.
    const char *name; ///< The end of the path.
} LevelEntry;

typedef ARRAY(LevelEntry) LevelEntries;

static void list_levels(Json *json, const JsonValue *world, LevelEntries *entries)
{
    const char *world_name = json_string(json, json_get(world, "identifier"), "a world's name");
    JSON_FOR_EACH (level, json_list(json, json_get(world, "levels"), "\"levels\"")) {
        const char *name =
            json_string(json, json_require(json, json_object(json, level, "a level"), "identifier"),
                        "a level's name");
        if (name != NULL) {
            ARRAY_PUSH(*entries, (LevelEntry){level, draft_path(world_name, name), name});
        }
    }
}

static int rank_entry(const LevelEntry *entry, const char *wanted)
{
    if (wanted == NULL || strcmp(entry->path, wanted) == 0 || strcmp(entry->name, wanted) == 0) {
        return 2;
    }
    return names_match(entry->path, wanted) || names_match(entry->name, wanted);
}

static void refuse_level(const Draft *draft, const LevelEntries *entries)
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

static const JsonValue *pick_entry(const Draft *draft, const LevelEntries *entries)
{
    const LevelEntry *best = NULL;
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
    LevelEntries entries = {0};
    list_levels(json, json->root, &entries);
    JSON_FOR_EACH (world, json_list(json, get_member(json->root, "worlds"), "\"worlds\"")) {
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
    const JsonValue *reference = get_member(level, "externalRelPath");
    if (get_member(level, "layerInstances") != NULL || !cJSON_IsString(reference)) {
        return level != NULL ? read_level(json, level, definitions, draft) : (Level){0};
    }
    Json file = load_linked(map_origin_add(draft->origin, draft->file, reference->valuestring),
                            draft->report);
    level = json_object(&file, file.root, "a level");
    const Level read = level != NULL ? read_level(&file, level, definitions, draft) : (Level){0};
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
        char *path = text_format("%.*s.ldtk", folder_length, draft->file);
        project = load_linked(map_origin_add(draft->origin, NULL, path), &ignored);
        free(path);
    }
    const JsonValue *definitions = json_get(project.root, "defs");
    if (definitions == NULL) {
        report_warning(draft->report, draft->file,
                       "the level's project cannot be read, so every IntGrid value is rock; open "
                       "the .ldtk file with --level instead");
    }
    const Level read = read_level(json, json->root, definitions, draft);
    json_close(&project);
    report_destroy(&ignored);
    return read;
}

Level ldtk_read(Json *json, Draft *draft)
{
    return json_get(json->root, "layerInstances") != NULL ? read_lone_level(json, draft)
                                                          : read_project(json, draft);
}
