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
    DEFINITION_STEPS = 64,
};

static Tile tile_of_value(const char *name)
{
    if (names_match(name, "ladder") || names_match(name, "ladders") || names_match(name, "water")) {
        return TILE_OPEN;
    }
    return names_match(name, "lava") ? TILE_SPIKES : names_terrain(name);
}

/// Fills in the names that the project gives to the values of this layer.
static void name_values(Draft *draft, const char *layer, const char **names)
{
    const LdtkReader *reader = draft->reader;
    const JsonValue *layers = json_get(reader->definitions, "layers");
    const JsonValue *definition = NULL;
    cJSON_ArrayForEach (definition, layers) {
        const bool is_this = strcmp(ldtk_text(definition, "identifier"), layer) == 0;
        const JsonValue *values = is_this ? json_get(definition, "intGridValues") : NULL;
        draft_spend(draft, DEFINITION_STEPS * (1 + (int64_t)cJSON_GetArraySize(values)));
        const JsonValue *entry = NULL;
        cJSON_ArrayForEach (entry, values) {
            const double value = cJSON_GetNumberValue(json_get(entry, "value"));
            if (value >= 1 && value <= MAX_NAMED_VALUE) {
                names[(int)value] = ldtk_text(entry, "identifier");
            }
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
    name_values(draft, layer->name, names);
    Tile tiles[COUNT_OF(names)] = {TILE_OPEN};
    for (int value = 1; value < COUNT_OF(names); value++) {
        tiles[value] = tile_of_value(names[value]);
    }
    uint8_t *cell = patch->cells;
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

static void paint_art(Json *json, const JsonValue *tiles, int size, const DraftPatch *patch)
{
    const JsonValue *list = json_list(json, tiles, "a layer's tiles");
    const JsonValue *tile = NULL;
    cJSON_ArrayForEach (tile, list) {
        const Vec2 at =
            ldtk_pair(json, json_require(json, json_object(json, tile, "a tile"), "px"), "px");
        const Cell cell = draft_cell_at(vec2(at.x / size + 0.5, at.y / size + 0.5));
        if (cell.x >= 0 && cell.y >= 0 && cell.x < patch->width && cell.y < patch->height) {
            patch->cells[cell.y * patch->width + cell.x] = TILE_ROCK;
        }
    }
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
        paint_art(json, ldtk_member(layer->source, "gridTiles"), grid.size, patch);
        paint_art(json, ldtk_member(layer->source, "autoLayerTiles"), grid.size, patch);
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
    uint8_t *cells = draft_add_patch(draft, layer, corner_of(grid, tile_size), size.x, size.y);
    for (int y = 0; cells != NULL && y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            const Cell from = draft_cell_at(vec2((x + 0.5) / scale, (y + 0.5) / scale));
            cells[y * size.x + x] = coarse.cells[from.y * coarse.width + from.x];
        }
    }
    free(coarse.cells);
    return cells != NULL;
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
    }
    return tile_size;
}
