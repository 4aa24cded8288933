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
    return is_in_group(layer, wanted);
}

static int rank_by_property(Draft *draft, DraftLayer *layer)
{
    (void)draft;
    return properties_mean_solid(&layer->properties);
}

static bool denies_being_solid(const DraftLayer *layer)
{
    for (int i = 0; i < layer->properties.count; i++) {
        const Property *property = &layer->properties.items[i];
        if (names_mean_solid(property->name) && names_match(property->value, "false")) {
            return true;
        }
    }
    return false;
}

static int rank_by_name(Draft *draft, DraftLayer *layer)
{
    const int rank = denies_being_solid(layer) ? 0 : names_rank_layer(layer->name);
    return rank > 0 && has_cells(draft, layer, UINT8_MAX) ? rank : 0;
}

static int rank_by_tiles(Draft *draft, DraftLayer *layer)
{
    return layer->kind == DRAFT_TILES && has_cells(draft, layer, DRAFT_SOLID_TILE);
}

static int rank_by_use(Draft *draft, DraftLayer *layer)
{
    return layer->kind == DRAFT_TILES ? 1 + has_cells(draft, layer, UINT8_MAX) : 0;
}

/// Returns how many layers it chose.
static int choose_best(Draft *draft, Rank *rank)
{
    int best = 1;
    int count = 0;
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        best = int_max(best, layer->kind != DRAFT_ART ? rank(draft, layer) : 0);
    }
    for (int i = 0; i < draft->layers.count; i++) {
        DraftLayer *layer = &draft->layers.items[i];
        layer->is_chosen = layer->kind != DRAFT_ART && rank(draft, layer) == best;
        count += layer->is_chosen;
    }
    return count;
}

static void clear_unmarked_cells(const DraftLayer *layer)
{
    for (int i = 0; i < layer->patches.count; i++) {
        const DraftPatch *patch = &layer->patches.items[i];
        for (int at = 0; at < patch->width * patch->height; at++) {
            patch->cells[at] = patch->cells[at] & DRAFT_SOLID_TILE ? patch->cells[at] : TILE_OPEN;
        }
    }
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
        return "going by the name";
    }
    if (choose_best(draft, rank_by_tiles) > 0) {
        for (int i = 0; i < draft->layers.count; i++) {
            clear_unmarked_cells(&draft->layers.items[i]);
        }
        return "only the tiles marked as solid";
    }
    return choose_best(draft, rank_by_use) == 1 ? "the only tile layer in use" : NULL;
}

static void refuse(const Draft *draft)
{
    TextBuffer list = {0};
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        if (layer->kind != DRAFT_ART) {
            text_append(&list, "%s\"%s\"%s", list.count > 0 ? ", " : "", layer->path,
                        layer->kind == DRAFT_OBJECTS ? " (objects)" : "");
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
    for (int i = 0; i < draft->layers.count; i++) {
        const DraftLayer *layer = &draft->layers.items[i];
        if (layer->is_chosen || layer->kind != DRAFT_OBJECTS) {
            tally_add(layer->is_chosen ? &chosen : &others, layer->path);
        }
    }
    report_note(draft->report, draft->file, "the terrain comes from %s (%s)",
                tally_text(&chosen).chars, reason);
    if (others.total > 0) {
        report_note(draft->report, draft->file, "left out %d other layer%s: %s", others.total,
                    tally_plural(others.total), tally_text(&others).chars);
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
