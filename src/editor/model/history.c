// Undo and redo: how each kind of change is carried out, and how changes are gathered into steps.

#include <stdlib.h>
#include <string.h>

#include "editor/model/commands.h"
#include "editor/model/record.h"

// ---- Changes ----

enum {
    MAX_LISTED_CELLS = 1 << 14, ///< Past this, building the terrain anew is about as quick.
};

static void put_tile(Document *document, Cell cell, Tile tile)
{
    *level_tile(&document->level, cell) = tile;
    if (tile == TILE_START) {
        document->start = cell;
    }
    DocumentChanges *changes = &document->changes;
    changes->rebuild = changes->rebuild || changes->cells.count == MAX_LISTED_CELLS;
    if (changes->rebuild) {
        changes->cells.count = 0;
    } else {
        ARRAY_PUSH(changes->cells, cell);
    }
}

static void swap_tiles(TilesChange *change, Document *document)
{
    const bool is_redo = change->is_undone;
    for (int i = 0; i < change->runs.count; i++) {
        const TileRun run = change->runs.items[is_redo ? i : change->runs.count - 1 - i];
        for (int x = run.first.x; x < run.first.x + run.length; x++) {
            put_tile(document, (Cell){x, run.first.y}, is_redo ? run.to : run.from);
        }
    }
    change->is_undone = !is_redo;
}

static void insert_entity(EntityChange *change, Document *document)
{
    ARRAY_PUSH(document->level.entities, change->spec);
    ARRAY_PUSH(document->origins, change->origin);
    EntitySpec *specs = document->level.entities.items;
    int *origins = document->origins.items;
    for (int i = document->origins.count - 1; i > change->index; i--) {
        specs[i] = specs[i - 1];
        origins[i] = origins[i - 1];
    }
    specs[change->index] = change->spec;
    origins[change->index] = change->origin;
    *change = (EntityChange){ENTITY_REMOVE, .index = change->index};
}

static void remove_entity(EntityChange *change, Document *document)
{
    EntitySpec *specs = document->level.entities.items;
    int *origins = document->origins.items;
    const int index = change->index;
    *change = (EntityChange){ENTITY_INSERT, index, origins[index], specs[index]};
    document->level.entities.count--;
    document->origins.count--;
    for (int i = index; i < document->origins.count; i++) {
        specs[i] = specs[i + 1];
        origins[i] = origins[i + 1];
    }
}

static void swap_entity(EntityChange *change, Document *document)
{
    if (change->operation == ENTITY_INSERT) {
        insert_entity(change, document);
    } else if (change->operation == ENTITY_REMOVE) {
        remove_entity(change, document);
    } else {
        const EntitySpec old = document->level.entities.items[change->index];
        document->level.entities.items[change->index] = change->spec;
        change->spec = old;
    }
    document->changes.entities = true;
}

static void swap_settings(SettingsChange *change, Document *document)
{
    Level *level = &document->level;
    const SettingsChange old = settings_of(level);
    level->name = change->name;
    level->chapter = change->chapter;
    level->rules = change->rules;
    level->tuning = change->tuning;
    level->presentation = change->presentation;
    *change = old;
    document->changes.settings = true;
}

static void resize_tiles(Level *level, Margins margins)
{
    const int width = level->width + margins.left + margins.right;
    const int height = level->height + margins.top + margins.bottom;
    const Level resized = {.width = width, .tiles = memory_alloc((size_t)width, (size_t)height)};
    memset(resized.tiles, TILE_ROCK, (size_t)width * (size_t)height);
    const Cell first = {int_max(-margins.left, 0), int_max(-margins.top, 0)};
    const int kept_width = level->width + int_min(margins.right, 0) - first.x;
    for (int y = first.y; y < level->height + int_min(margins.bottom, 0); y++) {
        memcpy(level_tile(&resized, (Cell){first.x + margins.left, y + margins.top}),
               level_tile(level, (Cell){first.x, y}), (size_t)kept_width);
    }
    free(level->tiles);
    level->tiles = resized.tiles;
    level->width = width;
    level->height = height;
}

static void swap_size(Margins *margins, Document *document)
{
    const Cell shift = {margins->left, margins->top};
    resize_tiles(&document->level, *margins);
    for (int i = 0; i < document->level.entities.count; i++) {
        EntitySpec *spec = &document->level.entities.items[i];
        spec->cell = cell_plus(spec->cell, shift);
    }
    document->start = cell_plus(document->start, shift);
    document->changes.shift = cell_plus(document->changes.shift, shift);
    document->changes.cells.count = 0;
    document->changes.rebuild = true;
    document->changes.entities = true;
    *margins = (Margins){-margins->left, -margins->top, -margins->right, -margins->bottom};
}

/// Carries the change out, and turns it into its own opposite.
static void change_swap(Change *change, Document *document)
{
    switch (change->kind) {
    case CHANGE_TILES:
        swap_tiles(&change->tiles, document);
        break;
    case CHANGE_ENTITY:
        swap_entity(&change->entity, document);
        break;
    case CHANGE_SETTINGS:
        swap_settings(&change->settings, document);
        break;
    case CHANGE_SIZE:
        swap_size(&change->margins, document);
        break;
    }
}

static void change_destroy(Change *change)
{
    if (change->kind == CHANGE_TILES) {
        free(change->tiles.runs.items);
    } else if (change->kind == CHANGE_ENTITY) {
        free(change->entity.spec.text);
    } else if (change->kind == CHANGE_SETTINGS) {
        free(change->settings.name);
    }
}

// ---- Steps ----

static void destroy_step(Step *step)
{
    for (int i = 0; i < step->count; i++) {
        change_destroy(&step->items[i]);
    }
    free(step->items);
    *step = (Step){0};
}

static void keep_steps(History *history, int count)
{
    while (history->steps.count > count) {
        destroy_step(&history->steps.items[--history->steps.count]);
    }
}

void history_clear(History *history)
{
    keep_steps(history, 0);
    free(history->steps.items);
    destroy_step(&history->open);
    *history = (History){0};
}

static Change *last_change(const History *history, ChangeKind kind)
{
    const Step *open = &history->open;
    return open->count > 0 && open->items[open->count - 1].kind == kind
               ? &open->items[open->count - 1]
               : NULL;
}

/// Whether undo can do without this change. When a drag replaces one entity again and again, the
/// first change already holds the state to go back to.
static bool is_covered(const History *history, const Change *change)
{
    const Change *last = last_change(history, change->kind);
    if (last != NULL && change->kind == CHANGE_ENTITY) {
        return change->entity.operation == ENTITY_REPLACE &&
               last->entity.operation != ENTITY_INSERT &&
               last->entity.index == change->entity.index;
    }
    return last != NULL && change->kind == CHANGE_SETTINGS;
}

void record_change(Document *document, Change change)
{
    change_swap(&change, document);
    if (is_covered(document->history, &change)) {
        change_destroy(&change);
    } else {
        ARRAY_PUSH(document->history->open, change);
    }
}

void record_tile(Document *document, Cell cell, Tile tile)
{
    const Tile from = *level_tile(&document->level, cell);
    if (from == tile) {
        return;
    }
    put_tile(document, cell, tile);
    if (last_change(document->history, CHANGE_TILES) == NULL) {
        ARRAY_PUSH(document->history->open, (Change){.kind = CHANGE_TILES});
    }
    // The cell lengthens the last run if it can.
    TilesChange *change = &last_change(document->history, CHANGE_TILES)->tiles;
    if (change->runs.count > 0) {
        TileRun *run = &change->runs.items[change->runs.count - 1];
        if (run->from == from && run->to == tile &&
            cell_equals(cell, (Cell){run->first.x + run->length, run->first.y})) {
            run->length++;
            return;
        }
    }
    ARRAY_PUSH(change->runs, (TileRun){cell, 1, from, tile});
}

/// Ends the open step. Only now does it replace the steps that were undone.
static void close_step(History *history)
{
    if (history->open.count == 0) {
        return;
    }
    if (history->saved_count > history->done_count) {
        history->saved_count = -1;
    }
    keep_steps(history, history->done_count++);
    // A list grows with room to spare, which a finished step has no use for.
    const Step open = history->open;
    Change *changes = memory_copy(open.items, (size_t)open.count * sizeof *open.items);
    ARRAY_PUSH(history->steps, (Step){changes, open.count, open.count});
    history->open.count = 0;
}

void record_end_command(Document *document)
{
    History *history = document->history;
    history->stroke_has_begun = history->in_stroke;
    if (!history->in_stroke) {
        close_step(history);
    }
}

void history_begin_stroke(Document *document)
{
    history_end_stroke(document);
    document->history->in_stroke = true;
}

void history_end_stroke(Document *document)
{
    document->history->in_stroke = false;
    record_end_command(document);
}

static void take_back(const Step *step, Document *document)
{
    for (int i = step->count - 1; i >= 0; i--) {
        change_swap(&step->items[i], document);
    }
}

void history_rewind_stroke(Document *document)
{
    take_back(&document->history->open, document);
    destroy_step(&document->history->open);
}

void history_cancel_stroke(Document *document)
{
    history_rewind_stroke(document);
    history_end_stroke(document);
}

bool history_undo(Document *document)
{
    history_end_stroke(document);
    History *history = document->history;
    if (history->done_count == 0) {
        return false;
    }
    take_back(&history->steps.items[--history->done_count], document);
    return true;
}

bool history_redo(Document *document)
{
    history_end_stroke(document);
    History *history = document->history;
    if (history->done_count == history->steps.count) {
        return false;
    }
    const Step *step = &history->steps.items[history->done_count++];
    for (int i = 0; i < step->count; i++) {
        change_swap(&step->items[i], document);
    }
    return true;
}

bool history_is_unsaved(const Document *document)
{
    const History *history = document->history;
    return history->open.count > 0 || history->done_count != history->saved_count;
}
