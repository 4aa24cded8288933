#include "formats/ldtk/cells.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"
#include "formats/import/tally.h"
#include "formats/ldtk/values.h"

enum {
    MAX_NAMED_VALUE = 1023, ///< Of an IntGrid. Any higher one is rock.
    LAYER_STEPS = 16 * MAX_NAMED_VALUE,
    MAX_TAGGED_TILE = 65535, ///< Of a tileset. Any higher one is rock.
    CELL_STEPS = 4,
};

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
    const JsonValue *entry = NULL;
    cJSON_ArrayForEach (entry, json_get(definition, "intGridValues")) {
        const double value = cJSON_GetNumberValue(json_get(entry, "value"));
        if (draft_spend(draft, LDTK_DEFINITION_STEPS) && value >= 1 && value <= MAX_NAMED_VALUE) {
            const char *own = ldtk_text(entry, "identifier");
            const JsonValue *group = ldtk_find(draft, groups, "uid", json_get(entry, "groupUid"));
            names[(int)value] =
                tile_of_name(own) != TILE_ROCK ? own : ldtk_text(group, "identifier");
        }
    }
}

/// Adds the names of values that give no terrain to `open`.
static void paint_values(Draft *draft, const DraftLayer *layer, const DraftPatch *patch,
                         Tally *open)
{
    const LdtkReader *reader = draft->reader;
    Json *json = reader->json;
    const JsonValue *values =
        json_list(json, json_require(json, layer->source, "intGridCsv"), "intGridCsv");
    if (values != NULL && cJSON_GetArraySize(values) != patch->width * patch->height) {
        json_error(json, values, "the layer is %d by %d, but has %d cells", patch->width,
                   patch->height, cJSON_GetArraySize(values));
        return;
    }
    const char *names[MAX_NAMED_VALUE + 2] = {0};
    name_values(draft, ldtk_layer_definition(draft, reader->definitions, layer->source), names);
    Tile tiles[COUNT_OF(names)] = {TILE_OPEN};
    for (int value = 1; value < COUNT_OF(names); value++) {
        tiles[value] = tile_of_name(names[value]);
    }
    DraftCell *cell = patch->cells;
    const JsonValue *entry = NULL;
    cJSON_ArrayForEach (entry, values) {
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
    double tile_size; ///< Which may differ from the grid's.
    const char *
        *tags; ///< For each tile up to MAX_TAGGED_TILE, a name that means something, or NULL.
} Art;

/// LDtk's tilesets tag tiles with the values of an enum, such as Spikes.
static void read_tags(Draft *draft, const JsonValue *tileset, const char **tags)
{
    const JsonValue *tag = NULL;
    cJSON_ArrayForEach (tag, json_get(tileset, "enumTags")) {
        const char *name = ldtk_text(tag, "enumValueId");
        const bool counts = draft_spend(draft, LDTK_DEFINITION_STEPS) &&
                            strlen(name) < sizeof(ShortText) && tile_of_name(name) != TILE_ROCK;
        const JsonValue *ids = counts ? json_get(tag, "tileIds") : NULL;
        const JsonValue *id = NULL;
        cJSON_ArrayForEach (id, ids) {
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
    Json *json = ((const LdtkReader *)draft->reader)->json;
    const CellRange layer = {{0, 0}, {patch->width - 1, patch->height - 1}};
    const double side = art->tile_size / art->grid_size;
    const JsonValue *list = json_list(json, tiles, "a layer's tiles");
    const JsonValue *tile = NULL;
    cJSON_ArrayForEach (tile, list) {
        const Vec2 at =
            ldtk_pair(json, json_require(json, json_object(json, tile, "a tile"), "px"), "px");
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
    const LdtkReader *reader = draft->reader;
    const JsonValue *tileset = ldtk_find(draft, json_get(reader->definitions, "tilesets"), "uid",
                                         json_get(layer, "__tilesetDefUid"));
    const JsonValue *definition = ldtk_layer_definition(draft, reader->definitions, layer);
    if (!draft_spend(draft, MAX_TAGGED_TILE)) {
        return;
    }
    Art art = {.grid_size = ldtk_grid(reader->json, layer).size,
               .tags = (const char **)memory_alloc(MAX_TAGGED_TILE + 1, sizeof *art.tags)};
    art.tile_size = ldtk_defined(tileset, "tileGridSize", 1, LDTK_MAX_PIXELS, art.grid_size);
    read_tags(draft, tileset, art.tags);
    const Vec2 pivot = {ldtk_defined(definition, "tilePivotX", 0, 1, 0),
                        ldtk_defined(definition, "tilePivotY", 0, 1, 0)};
    paint_tiles(draft, ldtk_member(layer, "gridTiles"), &art, pivot, patch, open);
    // A rule has already moved its tiles by its own pivot.
    paint_tiles(draft, ldtk_member(layer, "autoLayerTiles"), &art, vec2(0, 0), patch, open);
    free((void *)art.tags);
}

static Cell corner_of(LdtkGrid grid, int tile_size)
{
    return draft_cell_at(vec2(grid.offset.x / tile_size + 0.5, grid.offset.y / tile_size + 0.5));
}

bool ldtk_cells_paint(Draft *draft, DraftLayer *layer)
{
    const LdtkReader *reader = draft->reader;
    Json *json = reader->json;
    const LdtkGrid grid = ldtk_grid(json, layer->source);
    const int width = ldtk_int(json, layer->source, "__cWid", 1);
    const int height = ldtk_int(json, layer->source, "__cHei", 1);
    if (source_has_errors(&json->source) || !draft_spend(draft, LAYER_STEPS) ||
        draft_add_patch(draft, layer, corner_of(grid, grid.size), width, height) == NULL) {
        return false;
    }
    const DraftPatch *patch = &layer->patches.items[0];
    Tally open = {0};
    if (ldtk_has_type(layer->source, "IntGrid")) {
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
static bool refine(Draft *draft, DraftLayer *layer, LdtkGrid grid, int tile_size)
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

int ldtk_cells_share_grid(Json *json, Draft *draft)
{
    int tile_size = LDTK_MAX_PIXELS;
    for (int i = 0; i < draft->layers.count; i++) {
        if (draft->layers.items[i].is_chosen) {
            tile_size = int_min(tile_size, ldtk_grid(json, draft->layers.items[i].source).size);
        }
    }
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        const LdtkGrid grid = layer->is_chosen ? ldtk_grid(json, layer->source) : (LdtkGrid){0};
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
