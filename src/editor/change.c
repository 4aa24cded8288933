#include "editor/change.h"

#include <stdlib.h>
#include <string.h>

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

void change_add_tile(TilesChange *change, Document *document, Cell cell, Tile tile)
{
    const Tile from = *level_tile(&document->level, cell);
    put_tile(document, cell, tile);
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
    if (change->act == ENTITY_INSERT) {
        insert_entity(change, document);
    } else if (change->act == ENTITY_REMOVE) {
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
    const SettingsChange old = {level->name, level->chapter, level->rules, level->tuning,
                                level->presentation};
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

static void shift_cell(Cell *cell, Margins margins)
{
    cell->x += margins.left;
    cell->y += margins.top;
}

static void swap_size(Margins *margins, Document *document)
{
    resize_tiles(&document->level, *margins);
    for (int i = 0; i < document->level.entities.count; i++) {
        shift_cell(&document->level.entities.items[i].cell, *margins);
    }
    shift_cell(&document->start, *margins);
    shift_cell(&document->changes.shift, *margins);
    document->changes.cells.count = 0;
    document->changes.rebuild = true;
    document->changes.entities = true;
    *margins = (Margins){-margins->left, -margins->top, -margins->right, -margins->bottom};
}

void change_swap(Change *change, Document *document)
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

void change_destroy(Change *change)
{
    if (change->kind == CHANGE_TILES) {
        free(change->tiles.runs.items);
    } else if (change->kind == CHANGE_ENTITY) {
        free(change->entity.spec.text);
    } else if (change->kind == CHANGE_SETTINGS) {
        free(change->settings.name);
    }
}
