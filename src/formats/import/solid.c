#include "formats/import/solid.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/names.h"
#include "formats/import/tally.h"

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
    const int rank = int_max(names_rank_layer(layer->name),
                             layer->class_name != NULL ? names_rank_layer(layer->class_name) : 0);
    const bool fits = rank > 0 && !properties_deny_solid(&layer->properties);
    return fits && has_cells(draft, layer, DRAFT_TILE_BITS) ? rank : 0;
}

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

/// If any cell has the mark `sign`, chooses the cells that have `mark`, in every layer. Spikes and
/// the like are kept with them: they are seldom solid, but they are meant to be met. `lack` is what
/// the note says of the rest.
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
    if (others.total > 0) {
        report_note(draft->report, draft->file, "left out %d other layer%s: %s", others.total,
                    tally_plural(others.total), tally_text(&others).chars);
    }
    if (backdrops.total > 0) {
        report_note(draft->report, draft->file, "left out %d backdrop layer%s with parallax: %s",
                    backdrops.total, tally_plural(backdrops.total), tally_text(&backdrops).chars);
    }
}

bool solid_choose(Draft *draft)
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
