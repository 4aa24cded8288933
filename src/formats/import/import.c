#include "formats/import/import.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"
#include "terrain/terrain.h"

void import_note_tally(const Draft *draft, const Tally *tally, const char *verb, const char *noun,
                       const char *more)
{
    if (tally->total > 0) {
        report_note(draft->report, draft->file, "%s %d %s%s%s: %s", verb, tally->total, noun,
                    tally_plural(tally->total), more, tally_text(tally).chars);
    }
}

// Choosing the layers that become terrain.

/// Returns 0 for a layer that does not fit. Those that fit best are chosen.
typedef int Rank(Draft *draft, DraftLayer *layer);

static void paint(Draft *draft, DraftLayer *layer)
{
    if (!layer->is_painted && layer->kind != DRAFT_ART && !draft->is_damaged) {
        layer->is_painted = true;
        draft->is_damaged = !draft->paint(draft, layer);
    }
}

/// Whether any cell has one of these bits.
static bool has_cells(Draft *draft, DraftLayer *layer, unsigned bits)
{
    paint(draft, layer);
    for (int i = 0; i < layer->patches.count; i++) {
        const DraftPatch *patch = &layer->patches.items[i];
        for (int at = 0; at < patch->width * patch->height; at++) {
            if (patch->cells[at] & bits) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_group(const DraftLayer *layer, const char *group)
{
    const size_t size = strlen(group);
    return strncmp(layer->path, group, size) == 0 && layer->path[size] == '/';
}

/// The exact name is best, then a loose match, and then a layer in the group of that name.
static int rank_by_option(Draft *draft, DraftLayer *layer)
{
    const char *wanted = draft->options.solid;
    if (strcmp(layer->path, wanted) == 0 || strcmp(layer->name, wanted) == 0) {
        return 3;
    }
    if (names_match(layer->path, wanted) || names_match(layer->name, wanted)) {
        return 2;
    }
    return is_in_group(layer, wanted) && !layer->is_backdrop;
}

static int rank_by_property(Draft *draft, DraftLayer *layer)
{
    (void)draft;
    return properties_mean_solid(&layer->properties);
}

static int rank_by_name(Draft *draft, DraftLayer *layer)
{
    const int rank =
        int_max(names_rank_layer(layer->name), names_rank_layer(text_or(layer->class_name, "")));
    const bool fits = rank > 0 && !properties_deny_solid(&layer->properties);
    return fits && has_cells(draft, layer, DRAFT_TILE_BITS) ? rank : 0;
}

/// A tile layer with something in it beats an empty one.
static int rank_by_use(Draft *draft, DraftLayer *layer)
{
    return layer->kind == DRAFT_TILES ? 1 + has_cells(draft, layer, DRAFT_TILE_BITS) : 0;
}

/// A backdrop is terrain only if --solid names it.
static bool may_be_terrain(const Draft *draft, const DraftLayer *layer)
{
    return layer->kind != DRAFT_ART && (!layer->is_backdrop || draft->options.solid != NULL);
}

/// Returns how many layers it chose.
static int choose_best(Draft *draft, Rank *rank)
{
    int best = 1;
    int count = 0;
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        best = int_max(best, may_be_terrain(draft, layer) ? rank(draft, layer) : 0);
    }
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        layer->is_chosen = may_be_terrain(draft, layer) && rank(draft, layer) == best;
        count += layer->is_chosen;
    }
    return count;
}

/// Returns how many cells of terrain it cleared.
static int clear_unmarked_cells(const DraftLayer *layer, unsigned marks)
{
    int count = 0;
    for (int i = 0; i < layer->patches.count; i++) {
        const DraftPatch *patch = &layer->patches.items[i];
        for (int at = 0; at < patch->width * patch->height; at++) {
            if (draft_tile(patch->cells[at]) != TILE_OPEN && !(patch->cells[at] & marks)) {
                patch->cells[at] = TILE_OPEN;
                count++;
            }
        }
    }
    return count;
}

static bool has_tiles(Draft *draft, DraftLayer *layer, unsigned marks)
{
    return layer->kind == DRAFT_TILES && may_be_terrain(draft, layer) &&
           has_cells(draft, layer, marks);
}

/// Chooses single cells rather than whole layers. If any cell has the mark `sign`, it keeps those
/// that have `mark`, in every layer. Spikes and the like are kept too: they are seldom marked as
/// solid, yet are meant to be in play. A note counts the cells that are left open, "whose tile"
/// `lack`.
static bool choose_tiles(Draft *draft, unsigned sign, unsigned mark, const char *lack)
{
    bool fits = false;
    for (int i = 0; i < draft->layers.count && !fits; i++) {
        fits = has_tiles(draft, &draft->layers.items[i], sign);
    }
    int cleared = 0;
    for (int i = 0; i < draft->layers.count && fits; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        layer->is_chosen = has_tiles(draft, layer, mark | DRAFT_NAMED_TILE);
        cleared += layer->is_chosen ? clear_unmarked_cells(layer, mark | DRAFT_NAMED_TILE) : 0;
    }
    if (cleared > 0) {
        report_note(draft->report, draft->file, "left open %d cell%s whose tile %s", cleared,
                    tally_plural(cleared), lack);
    }
    return fits;
}

/// Returns the reason for the choice, or NULL if nothing fits.
static const char *choose(Draft *draft)
{
    if (draft->options.solid != NULL) {
        return choose_best(draft, rank_by_option) > 0 ? "as --solid asks" : NULL;
    }
    if (choose_best(draft, rank_by_property) > 0) {
        return "marked as solid";
    }
    if (choose_best(draft, rank_by_name) > 0) {
        return "going by the name or class";
    }
    if (choose_tiles(draft, DRAFT_SOLID_TILE, DRAFT_SOLID_TILE, "is not marked as solid")) {
        return "only the tiles marked as solid";
    }
    // Many tilesets give shapes only to slopes, and take every other tile for a block. A shape that
    // is a plain square shows that this one gives a shape to all that blocks.
    if (choose_tiles(draft, DRAFT_SQUARE_TILE, DRAFT_SHAPED_TILE, "has no collision shape")) {
        return "only the tiles with collision shapes";
    }
    return choose_best(draft, rank_by_use) == 1 ? "the only tile layer in use" : NULL;
}

static void refuse(const Draft *draft)
{
    TextBuffer list = {0};
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        if (layer->kind != DRAFT_ART) {
            text_append(&list, "%s\"%s\"%s%s", list.count > 0 ? ", " : "", layer->path,
                        layer->kind == DRAFT_OBJECTS ? " (objects)" : "",
                        layer->is_backdrop ? " (parallax)" : "");
        }
    }
    if (list.count == 0) {
        report_error(draft->report, draft->file, "the map has no layer that could be terrain");
    } else if (draft->options.solid != NULL) {
        report_error(draft->report, draft->file,
                     "no layer that could be terrain is named %s; --solid takes one of %s",
                     text_quoted(draft->options.solid).chars, list.items);
    } else {
        report_error(draft->report, draft->file,
                     "nothing says which layer is solid; give --solid one of %s", list.items);
    }
    free(list.items);
}

static void note_choice(const Draft *draft, const char *reason)
{
    Tally chosen = {0};
    Tally others = {0};
    Tally backdrops = {0};
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        if (layer->is_backdrop && layer->is_chosen) {
            report_warning(draft->report, draft->file,
                           "the layer %s has parallax, which is ignored: terrain stays in place",
                           text_quoted(layer->path).chars);
        }
        if (layer->is_backdrop && !layer->is_chosen) {
            tally_add(&backdrops, layer->path);
        } else if (layer->is_chosen || layer->kind != DRAFT_OBJECTS) {
            tally_add(layer->is_chosen ? &chosen : &others, layer->path);
        }
    }
    report_note(draft->report, draft->file, "the terrain comes from %s (%s)",
                tally_text(&chosen).chars, reason);
    import_note_tally(draft, &others, "left out", "other layer", "");
    import_note_tally(draft, &backdrops, "left out", "backdrop layer", " with parallax");
}

bool import_choose(Draft *draft)
{
    const char *reason = choose(draft);
    for (int i = 0; i < draft->layers.count && reason != NULL; i++) {
        if (draft->layers.items[i].is_chosen) {
            paint(draft, &draft->layers.items[i]);
        }
    }
    if (draft->is_damaged) {
        return false;
    }
    if (reason == NULL) {
        refuse(draft);
        return false;
    }
    note_choice(draft, reason);
    return true;
}

// Laying the chosen layers out as a level.

/// The warning for each mark of a cell that did not come out as it was drawn.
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
            if (!level_contains(level, cell)) {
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
