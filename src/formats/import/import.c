#include "formats/import/import.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/fields.h"
#include "formats/import/objects.h"
#include "terrain/terrain.h"

/// The marks of cells that did not come out as they were drawn.
static const struct {
    DraftCell mark;
    const char *what, *outcome;
} ROUNDINGS[] = {
    {DRAFT_MISFIT, "glass or a mirror has a shape that the game lacks",
     "is rounded to whole tiles; glass is a square, and a mirror a square or half of one, cut from "
     "corner to corner"},
    {DRAFT_ROUGH, "a tile's collision shape is none of the game's squares and slopes",
     "is rounded to whole tiles; give a thin ledge the class one-way"},
    {DRAFT_OFF_GRID, "a tile's size or offset puts it off the grid",
     "it is moved to the nearest cells"},
};

static bool is_infinite(const Draft *draft)
{
    return draft->width <= 0 || draft->height <= 0;
}

static Tile patch_tile(const DraftPatch *patch, int x, int y)
{
    return draft_tile(patch->cells[y * patch->width + x]);
}

static void include_patch(CellRange *range, const DraftPatch *patch)
{
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++) {
            if (patch_tile(patch, x, y) != TILE_OPEN) {
                const Cell cell = {patch->corner.x + x, patch->corner.y + y};
                *range = draft_cells_union(*range, (CellRange){cell, cell});
            }
        }
    }
}

/// A finite map keeps its frame, and grows only where tiles are drawn over its edge.
static CellRange measure(const Draft *draft)
{
    CellRange range = DRAFT_NO_CELLS;
    if (!is_infinite(draft)) {
        range = (CellRange){{0, 0}, {draft->width - 1, draft->height - 1}};
    }
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        const bool counts = layer->is_chosen && (is_infinite(draft) || layer->kind == DRAFT_TILES);
        for (int p = 0; counts && p < layer->patches.count; p++) {
            include_patch(&range, &layer->patches.items[p]);
        }
    }
    for (int i = 0; i < draft->objects.count && is_infinite(draft); i++) {
        range = draft_cells_union(range, objects_cells(&draft->objects.items[i]));
    }
    return range.min.x <= range.max.x ? range : (CellRange){0};
}

/// What did not reach the level as it was drawn.
typedef struct Losses {
    int outside;
    struct {
        int count;
        Cell first;
    } rounded[COUNT_OF(ROUNDINGS)];
} Losses;

static void count_roundings(Losses *losses, DraftCell marks, Cell cell)
{
    for (int i = 0; i < COUNT_OF(ROUNDINGS); i++) {
        if ((marks & ROUNDINGS[i].mark) && losses->rounded[i].count++ == 0) {
            losses->rounded[i].first = cell;
        }
    }
}

/// `rock` is what the layer makes of tiles that say nothing of themselves.
static void copy_patch(Level *level, Cell corner, const DraftPatch *patch, Tile rock,
                       Losses *losses)
{
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++) {
            const Tile tile = patch_tile(patch, x, y);
            const Cell cell = {patch->corner.x + x - corner.x, patch->corner.y + y - corner.y};
            if (cell.x < 0 || cell.y < 0 || cell.x >= level->width || cell.y >= level->height) {
                losses->outside += tile != TILE_OPEN;
                continue;
            }
            if (tile != TILE_OPEN) {
                *level_tile(level, cell) = tile == TILE_ROCK ? rock : tile;
            }
            count_roundings(losses, patch->cells[y * patch->width + x], cell);
        }
    }
}

static void report_losses(const Draft *draft, Losses losses)
{
    if (losses.outside > 0) {
        report_note(draft->report, draft->file, "left out %d tile%s outside the map",
                    losses.outside, tally_plural(losses.outside));
    }
    for (int i = 0; i < COUNT_OF(ROUNDINGS); i++) {
        const int count = losses.rounded[i].count;
        if (count > 0) {
            report_warning(draft->report, draft->file,
                           "%s in %d cell%s, first at x %d, y %d, and %s", ROUNDINGS[i].what, count,
                           tally_plural(count), losses.rounded[i].first.x,
                           losses.rounded[i].first.y, ROUNDINGS[i].outcome);
        }
    }
}

static Level lay_terrain(const Draft *draft, CellRange range)
{
    const int64_t width = (int64_t)range.max.x - range.min.x + 1;
    const int64_t height = (int64_t)range.max.y - range.min.y + 1;
    if (width > TERRAIN_MAX_SIDE || height > TERRAIN_MAX_SIDE) {
        report_error(draft->report, draft->file,
                     "the map would be %lld by %lld tiles, and the limit is %d a side",
                     (long long)width, (long long)height, TERRAIN_MAX_SIDE);
        return (Level){0};
    }
    Level level = level_create((int)width, (int)height);
    Losses losses = {0};
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        const Tile rock = properties_terrain(&layer->properties, layer->class_name);
        for (int p = 0; layer->is_chosen && p < layer->patches.count; p++) {
            copy_patch(&level, range.min, &layer->patches.items[p], rock, &losses);
        }
    }
    report_losses(draft, losses);
    return level;
}

static bool is_full(const Level *level)
{
    return level->tiles != NULL &&
           memchr(level->tiles, TILE_OPEN, (size_t)level->width * (size_t)level->height) == NULL;
}

static void note_terrain(const Draft *draft, const Level *level, Cell corner)
{
    int counts[TILE_KIND_COUNT] = {0};
    for (int i = 0; i < level->width * level->height; i++) {
        counts[level->tiles[i]]++;
    }
    TextBuffer text = {0};
    text_append(&text, "%d by %d tiles", level->width, level->height);
    if (is_infinite(draft) || level->width != draft->width || level->height != draft->height) {
        text_append(&text, ", %s to start at the editor's x %d, y %d",
                    is_infinite(draft) ? "cropped" : "grown", corner.x, corner.y);
    }
    int slopes = 0;
    int sloped_mirrors = 0;
    for (int tile = TILE_ROCK; tile < TILE_KIND_COUNT; tile++) {
        if (tile_is_bedrock((Tile)tile) && tile != TILE_ROCK) {
            slopes += counts[tile];
        } else if (TILES[tile].def.reflects && tile != TILE_MIRROR) {
            sloped_mirrors += counts[tile];
        } else if (counts[tile] > 0) {
            text_append(&text, "; %s %d", TILES[tile].name, counts[tile]);
        }
    }
    if (sloped_mirrors > 0) {
        text_append(&text, "; sloped mirrors %d", sloped_mirrors);
    }
    if (slopes > 0) {
        text_append(&text, "; slopes %d", slopes);
    }
    report_note(draft->report, draft->file, "%s", text.items);
    free(text.items);
    if (counts[TILE_OPEN] == level->width * level->height) {
        report_warning(draft->report, draft->file, "the solid layer gives no terrain");
    }
}

Level import_level(const Draft *draft)
{
    CellRange range = measure(draft);
    Level level = lay_terrain(draft, range);
    if (is_full(&level)) {
        report_warning(draft->report, draft->file,
                       "the terrain fills the map, so an open row is added above it");
        level_destroy(&level);
        range.min.y--;
        level = lay_terrain(draft, range);
    }
    if (level.tiles == NULL) {
        return level;
    }
    note_terrain(draft, &level, range.min);
    fields_import_map(draft, &level);
    if (!objects_place(draft, &level, range.min)) {
        level_destroy(&level);
    }
    return level;
}
