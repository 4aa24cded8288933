#include "editor/model/commands.h"

#include <assert.h>
#include <string.h>

#include "editor/model/record.h"
#include "formats/map_writer.h"
#include "terrain/shape.h"

static Level clip_of_size(CellRange region)
{
    return (Level){.width = region.max.x - region.min.x + 1,
                   .height = region.max.y - region.min.y + 1};
}

bool region_has_entity(CellRange region, const EntitySpec *spec)
{
    const CellRange own = geometry_footprint(spec);
    return own.min.x <= region.max.x && own.max.x >= region.min.x && own.min.y <= region.max.y &&
           own.max.y >= region.min.y;
}

/// A clip of the tiles alone. Unlike one that is handed out, it may hold the start.
static Level copy_tiles(const Document *document, CellRange region)
{
    assert(document_contains(document, region.min) && document_contains(document, region.max));
    Level clip = clip_of_size(region);
    clip.tiles = memory_alloc((size_t)clip.width, (size_t)clip.height);
    for (Cell row = {0, 0}; row.y < clip.height; row.y++) {
        memcpy(level_tile(&clip, row), level_tile(&document->level, cell_plus(region.min, row)),
               (size_t)clip.width);
    }
    return clip;
}

static void add_to_clip(Level *clip, EntitySpec spec, Cell corner)
{
    spec.cell = cell_minus(spec.cell, corner);
    spec.text = memory_copy_text(spec.text);
    ARRAY_PUSH(clip->entities, spec);
}

Level region_copy(const Document *document, CellRange region)
{
    Level clip = copy_tiles(document, region);
    if (cell_range_holds(region, document->start)) {
        *level_tile(&clip, cell_minus(document->start, region.min)) = TILE_OPEN;
    }
    for (int i = 0; i < document->level.entities.count; i++) {
        if (region_has_entity(region, &document->level.entities.items[i])) {
            add_to_clip(&clip, document->level.entities.items[i], region.min);
        }
    }
    return clip;
}

Level region_copy_entity(const Document *document, int entity)
{
    const EntitySpec *spec = &document->level.entities.items[entity];
    Level clip = clip_of_size(geometry_footprint(spec));
    add_to_clip(&clip, *spec, spec->cell);
    return clip;
}

static void open_tiles(Document *document, CellRange region)
{
    for (Cell cell = region.min; cell.y <= region.max.y; cell.y++) {
        for (cell.x = region.min.x; cell.x <= region.max.x; cell.x++) {
            record_brush(document, cell, TILE_OPEN);
        }
    }
}

void edit_clear_region(Document *document, CellRange region)
{
    open_tiles(document, region);
    for (int i = document->level.entities.count - 1; i >= 0; i--) {
        if (region_has_entity(region, &document->level.entities.items[i])) {
            record_delete_entity(document, i);
        }
    }
    record_end_command(document);
}

/// The corner nearest to `wanted` at which the most of the clip is on the map.
static Cell fitted_corner(const Level *level, const Level *clip, Cell wanted)
{
    const Cell slack = {level->width - clip->width, level->height - clip->height};
    return (Cell){int_clamp(wanted.x, int_min(slack.x, 0), int_max(slack.x, 0)),
                  int_clamp(wanted.y, int_min(slack.y, 0), int_max(slack.y, 0))};
}

/// Returns the cells of the map that the clip covers.
static CellRange lay_tiles(Document *document, const Level *clip, Cell corner)
{
    const CellRange covered = {
        document_nearest_cell(document, corner),
        document_nearest_cell(document, cell_plus(corner, cells_of(clip).max))};
    for (Cell cell = covered.min; clip->tiles != NULL && cell.y <= covered.max.y; cell.y++) {
        for (cell.x = covered.min.x; cell.x <= covered.max.x; cell.x++) {
            if (*level_tile(&document->level, cell) != TILE_START) {
                record_tile(document, cell, *level_tile(clip, cell_minus(cell, corner)));
            }
        }
    }
    return covered;
}

/// Takes the start off the map if it is in `region`. A clip that holds it must be laid next.
static void lift_start(Document *document, CellRange region)
{
    if (cell_range_holds(region, document->start)) {
        record_tile(document, document->start, TILE_OPEN);
    }
}

/// Entities are changed in place, not cut and pasted, so they keep their order and their comments.
static void put_back(Document *document, int entity, EntitySpec spec)
{
    spec.cell = document_nearest_cell(document, spec.cell);
    record_replace_entity(document, entity, spec);
}

CellRange edit_move_region(Document *document, CellRange region, Cell corner)
{
    Level clip = copy_tiles(document, region);
    corner = fitted_corner(&document->level, &clip, corner);
    CellRange covered = region;
    if (!cell_equals(corner, region.min)) {
        open_tiles(document, region);
        lift_start(document, region);
        covered = lay_tiles(document, &clip, corner);
    }
    level_destroy(&clip);
    for (int i = 0; i < document->level.entities.count; i++) {
        EntitySpec spec = document->level.entities.items[i];
        if (region_has_entity(region, &spec)) {
            spec.cell = cell_plus(spec.cell, cell_minus(corner, region.min));
            put_back(document, i, spec);
        }
    }
    record_end_command(document);
    return covered;
}

CellRange edit_paste(Document *document, const Level *clip, Cell corner)
{
    assert(clip->width > 0 && clip->height > 0);
    const Level *level = &document->level;
    corner = fitted_corner(level, clip, corner);
    const CellRange covered = lay_tiles(document, clip, corner);
    for (int i = 0; i < clip->entities.count && level->entities.count < LEVEL_MAX_ENTITIES; i++) {
        EntitySpec spec = clip->entities.items[i];
        spec.cell = cell_plus(spec.cell, corner);
        if (region_has_entity(covered, &spec)) {
            spec.cell = document_nearest_cell(document, spec.cell);
            spec.text = memory_copy_text(spec.text);
            const EntityChange insertion = {ENTITY_INSERT, level->entities.count, MAP_NEW_ENTITY,
                                            spec};
            record_change(document, (Change){CHANGE_ENTITY, .entity = insertion});
        }
    }
    record_end_command(document);
    return covered;
}

static bool is_mirror_image(const TileInfo *image, const TileInfo *tile, Flip flip)
{
    TileDef mirrored = tile->def;
    const int count = mirrored.corner_count;
    for (int i = 0; i < count; i++) {
        // Corners count half tiles. Taking them backwards keeps the outline clockwise.
        HalfPoint *corner = &mirrored.corners[i];
        *corner = tile->def.corners[count - 1 - i];
        int16_t *across = flip == FLIP_LEFT_RIGHT ? &corner->x : &corner->y;
        *across = (int16_t)(2 - *across);
    }
    return shape_of(&image->def).points == shape_of(&mirrored).points &&
           image->def.reflects == tile->def.reflects &&
           image->def.is_opaque == tile->def.is_opaque && image->strength == tile->strength;
}

/// Returns TILE_KIND_COUNT if the table of tiles has none.
static Tile mirror_image(Tile tile, Flip flip)
{
    if (!shape_of(&TILES[tile].def).is_sloped) {
        return tile;
    }
    Tile image = 0;
    while (image < TILE_KIND_COUNT && !is_mirror_image(&TILES[image], &TILES[tile], flip)) {
        image++;
    }
    return image;
}

static bool mirror_tiles(Level *clip, Flip flip)
{
    Tile images[TILE_KIND_COUNT];
    for (int tile = 0; tile < TILE_KIND_COUNT; tile++) {
        images[tile] = mirror_image((Tile)tile, flip);
    }
    Level mirrored = clip_of_size(cells_of(clip));
    mirrored.tiles = memory_alloc((size_t)clip->width, (size_t)clip->height);
    bool is_whole = true;
    for (Cell cell = {0, 0}; cell.y < clip->height; cell.y++) {
        for (cell.x = 0; cell.x < clip->width; cell.x++) {
            const Tile image = images[*level_tile(clip, cell)];
            *level_tile(&mirrored, geometry_mirror_cell(cell, cells_of(clip), flip)) = image;
            is_whole = is_whole && image != TILE_KIND_COUNT;
        }
    }
    if (is_whole) {
        memcpy(clip->tiles, mirrored.tiles, (size_t)clip->width * (size_t)clip->height);
    }
    level_destroy(&mirrored);
    return is_whole;
}

bool region_mirror_clip(Level *clip, Flip flip)
{
    if (clip->tiles != NULL && !mirror_tiles(clip, flip)) {
        return false;
    }
    for (int i = 0; i < clip->entities.count; i++) {
        geometry_mirror(&clip->entities.items[i], cells_of(clip), flip);
    }
    return true;
}

static void mirror_entity(Document *document, int entity, CellRange region, Flip flip)
{
    EntitySpec spec = document->level.entities.items[entity];
    geometry_mirror(&spec, region, flip);
    put_back(document, entity, spec);
}

bool edit_mirror_region(Document *document, CellRange region, Flip flip)
{
    Level clip = copy_tiles(document, region);
    const bool has_image = mirror_tiles(&clip, flip);
    if (has_image) {
        lift_start(document, region);
        lay_tiles(document, &clip, region.min);
        for (int i = 0; i < document->level.entities.count; i++) {
            if (region_has_entity(region, &document->level.entities.items[i])) {
                mirror_entity(document, i, region, flip);
            }
        }
        record_end_command(document);
    }
    level_destroy(&clip);
    return has_image;
}

void edit_mirror_entity(Document *document, int entity, Flip flip)
{
    mirror_entity(document, entity, geometry_footprint(&document->level.entities.items[entity]),
                  flip);
    record_end_command(document);
}

bool region_is_marker(Tile tile)
{
    const Box trigger = TILES[tile].trigger;
    return tile == TILE_START || (trigger.max.x > trigger.min.x && !TILES[tile].is_hazard);
}

bool edit_move_marker(Document *document, Cell from, Cell to)
{
    const Tile marker = *level_tile(&document->level, from);
    assert(region_is_marker(marker));
    if (region_is_marker(*level_tile(&document->level, to))) {
        return cell_equals(from, to);
    }
    record_tile(document, from, TILE_OPEN);
    record_tile(document, to, marker);
    record_end_command(document);
    return true;
}
