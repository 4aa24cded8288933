// The commands that paint, that change entities and settings, and that resize the map.

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "editor/model/record.h"
#include "formats/map_writer.h"
#include "game/entity.h"
#include "terrain/terrain.h"

// ---- Painting ----

typedef ARRAY(Cell) Cells;

void record_brush(Document *document, Cell cell, Tile tile)
{
    if (!document_contains(document, cell) || cell_equals(cell, document->start)) {
        return;
    }
    if (tile == TILE_START) {
        record_tile(document, document->start, TILE_OPEN);
    }
    record_tile(document, cell, tile);
}

void edit_paint(Document *document, Cell from, Cell to, Tile tile)
{
    const int steps = line_steps(from, to);
    for (int step = tile == TILE_START ? steps : 0; step <= steps; step++) {
        record_brush(document, line_cell(from, to, step), tile);
    }
    record_end_command(document);
}

void edit_rectangle(Document *document, Cell corner, Cell opposite, Tile tile)
{
    const Level *level = &document->level;
    const CellRange cells = region_between(tile == TILE_START ? opposite : corner, opposite);
    for (int y = int_max(cells.min.y, 0); y <= cells.max.y && y < level->height; y++) {
        for (int x = int_max(cells.min.x, 0); x <= cells.max.x && x < level->width; x++) {
            record_brush(document, (Cell){x, y}, tile);
        }
    }
    record_end_command(document);
}

static bool holds(const Document *document, Cell cell, Tile tile)
{
    return document_contains(document, cell) && *level_tile(&document->level, cell) == tile;
}

/// Fills the stretch of `old` in the seed's row, and adds a seed for each stretch next to it.
static void fill_stretch(Document *document, Cell seed, Tile old, Tile tile, Cells *seeds)
{
    while (holds(document, (Cell){seed.x - 1, seed.y}, old)) {
        seed.x--;
    }
    for (Cell cell = seed; holds(document, cell, old); cell.x++) {
        record_tile(document, cell, tile);
        for (int y = cell.y - 1; y <= cell.y + 1; y += 2) {
            if (holds(document, (Cell){cell.x, y}, old) &&
                (cell.x == seed.x || !holds(document, (Cell){cell.x - 1, y}, old))) {
                ARRAY_PUSH(*seeds, (Cell){cell.x, y});
            }
        }
    }
}

/// A scanline fill, with a stack of seeds in place of recursion.
static void flood(Document *document, Cell cell, Tile tile)
{
    const Tile old = *level_tile(&document->level, cell);
    Cells seeds = {0};
    ARRAY_PUSH(seeds, cell);
    while (seeds.count > 0) {
        const Cell seed = seeds.items[--seeds.count];
        if (holds(document, seed, old)) {
            fill_stretch(document, seed, old, tile, &seeds);
        }
    }
    free(seeds.items);
}

void edit_fill(Document *document, Cell cell, Tile tile)
{
    if (tile == TILE_START) {
        record_brush(document, cell, tile);
    } else if (document_contains(document, cell) && !holds(document, cell, tile) &&
               !holds(document, cell, TILE_START)) {
        flood(document, cell, tile);
    }
    record_end_command(document);
}

// ---- Entities and settings ----

static double nearest_allowed(const Field *field, double value)
{
    return real_clamp(field->is_whole ? round(value) : value, field->min, field->max);
}

static bool is_usable_text(const char *text, size_t limit)
{
    const char *at = text;
    while (*at != '\0' && text_character_size(at) > 0) {
        at += text_character_size(at);
    }
    return *at == '\0' && (size_t)(at - text) <= limit;
}

static bool is_same_text(const char *a, const char *b)
{
    return strcmp(a != NULL ? a : "", b != NULL ? b : "") == 0;
}

static bool is_entity(const Document *document, int entity)
{
    return entity >= 0 && entity < document->level.entities.count;
}

void record_replace_entity(Document *document, int entity, EntitySpec spec)
{
    const EntitySpec *old = &document->level.entities.items[entity];
    bool is_same = cell_equals(old->cell, spec.cell) && is_same_text(old->text, spec.text);
    for (int i = 0; i < old->type->field_count; i++) {
        is_same = is_same && old->settings[i] == spec.settings[i];
    }
    if (!is_same) {
        spec.text = memory_copy_text(spec.text);
        record_change(document,
                      (Change){CHANGE_ENTITY, .entity = {ENTITY_REPLACE, entity, .spec = spec}});
    }
}

static void replace_entity(Document *document, int entity, EntitySpec spec)
{
    record_replace_entity(document, entity, spec);
    record_end_command(document);
}

int edit_entity_at(const Document *document, Cell cell)
{
    int entity = document->level.entities.count - 1;
    while (entity >= 0 && !cell_equals(document->level.entities.items[entity].cell, cell)) {
        entity--;
    }
    return entity >= 0 ? entity : EDIT_NO_ENTITY;
}

int edit_place_entity(Document *document, const EntityType *type, Cell cell)
{
    const int entity = document->level.entities.count;
    if (!document_contains(document, cell) || entity == LEVEL_MAX_ENTITIES) {
        return EDIT_NO_ENTITY;
    }
    EntitySpec spec = entity_spec(type, cell);
    spec.text = type->has_text ? memory_copy_text(EDIT_FIRST_TEXT) : NULL;
    record_change(document,
                  (Change){CHANGE_ENTITY, .entity = {ENTITY_INSERT, entity, MAP_NEW_ENTITY, spec}});
    record_end_command(document);
    return entity;
}

void edit_move_entity(Document *document, int entity, Cell cell)
{
    if (is_entity(document, entity)) {
        EntitySpec spec = document->level.entities.items[entity];
        spec.cell = document_nearest_cell(document, cell);
        replace_entity(document, entity, spec);
    }
}

void record_delete_entity(Document *document, int entity)
{
    record_change(document, (Change){CHANGE_ENTITY, .entity = {ENTITY_REMOVE, .index = entity}});
}

void edit_delete_entity(Document *document, int entity)
{
    if (is_entity(document, entity)) {
        record_delete_entity(document, entity);
        record_end_command(document);
    }
}

void edit_set_entity_field(Document *document, int entity, int field, double value)
{
    if (is_entity(document, entity)) {
        EntitySpec spec = document->level.entities.items[entity];
        spec.settings[field] = nearest_allowed(&spec.type->fields[field], value);
        replace_entity(document, entity, spec);
    }
}

bool edit_set_entity_text(Document *document, int entity, const char *text)
{
    if (!is_entity(document, entity) || !document->level.entities.items[entity].type->has_text ||
        !is_usable_text(text, ENTITY_MAX_TEXT)) {
        return false;
    }
    EntitySpec spec = document->level.entities.items[entity];
    spec.text = memory_copy_text(text);
    replace_entity(document, entity, spec);
    free(spec.text);
    return true;
}

/// Records the settings with a copy of their name.
static void put_settings(Document *document, SettingsChange settings)
{
    settings.name = memory_copy_text(settings.name);
    record_change(document, (Change){CHANGE_SETTINGS, .settings = settings});
    record_end_command(document);
}

bool edit_set_name(Document *document, const char *name)
{
    const Level *level = &document->level;
    if (!is_usable_text(name, EDIT_MAX_NAME)) {
        return false;
    }
    if (!is_same_text(level->name, name)) {
        SettingsChange settings = settings_of(level);
        settings.name = name[0] != '\0' ? memory_copy_text(name) : NULL;
        put_settings(document, settings);
        free(settings.name);
    }
    return true;
}

void edit_set_chapter(Document *document, int chapter)
{
    const Level *level = &document->level;
    SettingsChange settings = settings_of(level);
    settings.chapter = int_clamp(chapter, 1, LEVEL_CHAPTERS);
    if (settings.chapter != level->chapter) {
        put_settings(document, settings);
    }
}

void edit_set_rules(Document *document, int rules)
{
    const Level *level = &document->level;
    SettingsChange settings = settings_of(level);
    settings.rules = int_clamp(rules, 1, EDITION_NEWEST);
    if (settings.rules != level_edition(level)->number) {
        put_settings(document, settings);
    }
}

void edit_set_presentation(Document *document, int index, double value)
{
    const Level *level = &document->level;
    const Field *field = &PRESENTATION_FIELDS[index];
    SettingsChange settings = settings_of(level);
    field_set(field, &settings.presentation, nearest_allowed(field, value));
    if (field_get(field, &settings.presentation) != field_get(field, &level->presentation)) {
        put_settings(document, settings);
    }
}

void edit_set_tuning(Document *document, int index, double value)
{
    const Level *level = &document->level;
    const Field *field = &TUNING_FIELDS[index];
    const Edition *edition = level_edition(level);
    const Tuning now = tuning_resolve(edition, &level->tuning);
    value = nearest_allowed(field, value);
    if (value != field_get(field, &now)) {
        // Going back to the edition's own value takes the override away.
        SettingsChange settings = settings_of(level);
        field_set(field, &settings.tuning,
                  value == field_get(field, &edition->tuning) ? NAN : value);
        put_settings(document, settings);
    }
}

// ---- Resizing ----
//
// What is cut off first turns to rock by ordinary changes, so undo brings it back.

static bool is_allowed(int size, int before, int after)
{
    const int64_t kept = (int64_t)size + int_min(before, 0) + int_min(after, 0);
    return kept > 0 && (int64_t)size + before + after <= TERRAIN_MAX_SIDE;
}

/// The cells that margins leave, or with the opposite `sign` the cells that were there before them.
static CellRange inner_cells(const Level *level, Margins margins, int sign)
{
    return (CellRange){{int_max(sign * margins.left, 0), int_max(sign * margins.top, 0)},
                       {level->width - 1 - int_max(sign * margins.right, 0),
                        level->height - 1 - int_max(sign * margins.bottom, 0)}};
}

/// Deletes the entities, moves the start and turns the tiles to rock, outside the cells that stay.
static void clear_outside(Document *document, CellRange kept)
{
    const Level *level = &document->level;
    for (int i = level->entities.count - 1; i >= 0; i--) {
        if (!cell_range_holds(kept, level->entities.items[i].cell)) {
            record_delete_entity(document, i);
        }
    }
    record_brush(document, cell_nearest_in(kept, document->start), TILE_START);
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            if (!cell_range_holds(kept, cell)) {
                record_tile(document, cell, TILE_ROCK);
            }
        }
    }
}

/// New cells begin as rock. This opens those that lie beyond an open cell of the old border.
static void extend_border(Document *document, CellRange old)
{
    const Level *level = &document->level;
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            const Cell border = cell_nearest_in(old, cell);
            if (!cell_equals(border, cell) && !tile_blocks(*level_tile(level, border))) {
                record_tile(document, cell, TILE_OPEN);
            }
        }
    }
}

bool edit_resize(Document *document, Margins margins)
{
    const Level *level = &document->level;
    if (!is_allowed(level->width, margins.left, margins.right) ||
        !is_allowed(level->height, margins.top, margins.bottom)) {
        return false;
    }
    if (margins.left != 0 || margins.top != 0 || margins.right != 0 || margins.bottom != 0) {
        clear_outside(document, inner_cells(level, margins, -1));
        record_change(document, (Change){CHANGE_SIZE, .margins = margins});
        extend_border(document, inner_cells(level, margins, 1));
        record_end_command(document);
    }
    return true;
}
