// Tiled's tilesets: what each tile is as terrain, and what it passes on to an object.
#include <stdlib.h>

#include "formats/tiled/reader.h"

enum {
    // What each costs in draft_spend.
    TILE_STEPS = 128,
    CORNER_STEPS = 128,
    STAMP_CELL_STEPS = 32, ///< For each cell and shape.
    STAMP_CORNER_STEPS = 16,
};

/// In rows from the top left.
static const char *const ALIGNMENTS[] = {
    "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};

/// By default a tile object hangs from its bottom left corner.
static Vec2 anchor_of(const char *alignment)
{
    const int index = text_find_word(alignment, ALIGNMENTS, COUNT_OF(ALIGNMENTS));
    const Cell place = index >= 0 ? (Cell){index % 3, index / 3} : (Cell){0, 2};
    return vec2(place.x * 0.5, place.y * 0.5);
}

static void read_shape(Reader *reader, Json *json, const JsonValue *object, TiledTile *tile)
{
    Geometry geometry = {0};
    tiled_geometry_read(json, object, &geometry);
    if (geometry.kind == GEOMETRY_MARK || tile->size.x < 1 || tile->size.y < 1) {
        return;
    }
    Properties properties = {0};
    tiled_properties(reader, json, json_get(object, "properties"), &properties);
    CollisionShape shape = {tiled_geometry_outline(reader, &geometry),
                            .kind = properties_terrain(&properties, tiled_class(json, object))};
    properties_destroy(&properties);
    for (int i = 0; i < shape.outline.points.count; i++) {
        Vec2 *point = &shape.outline.points.items[i];
        *point = vec2(point->x / tile->size.x, point->y / tile->size.y);
    }
    const bool is_round = geometry.kind == GEOMETRY_ELLIPSE || geometry.kind == GEOMETRY_CAPSULE;
    shape.is_slanted = !is_round && tiled_fit_is_slanted(&shape.outline);
    ARRAY_PUSH(tile->shapes, shape);
}

/// Reads the collision shapes, and works out what they and the properties say of the tile.
static void read_terrain(Reader *reader, Json *json, const JsonValue *collision, TiledTile *tile)
{
    JSON_FOR_EACH (object, json_list(json, json_get(collision, "objects"), "the objects")) {
        read_shape(reader, json, object, tile);
    }
    tile->kind = properties_terrain(&tile->properties, tile->class_name);
    Tile kind = tile->kind;
    Coverage cover = 0;
    for (int i = 0; i < tile->shapes.count; i++) {
        const CollisionShape *shape = &tile->shapes.items[i];
        if (draft_spend(reader->draft, CORNER_STEPS * (int64_t)shape->outline.points.count)) {
            tiled_fit_cover(&shape->outline, (Cell){1, 1}, &cover);
        }
        kind = kind == TILE_ROCK ? shape->kind : kind;
    }
    const bool is_square = tiled_fit_is_near(&reader->fitter, cover, TILE_ROCK);
    tile->is_full = tile->shapes.count == 0 || (is_square && kind == tile->kind);

    // In other games, glass and mirrors are often only pictures. So their names alone do not make
    // them terrain in a map that marks its solid tiles.
    const bool is_named = kind != TILE_ROCK && !tile_is_glazing(kind) &&
                          (kind == TILE_SPIKES || !properties_deny_solid(&tile->properties));
    tile->marks =
        (DraftCell)((properties_mean_solid(&tile->properties) ? DRAFT_SOLID_TILE : 0) |
                    (tile->shapes.count > 0 || tile_is_glazing(kind) ? DRAFT_SHAPED_TILE : 0) |
                    (is_square && kind == TILE_ROCK ? DRAFT_SQUARE_TILE : 0) |
                    (is_named ? DRAFT_NAMED_TILE : 0));
}

/// Before Tiled 1.2, a tile's id was its key.
static bool read_tile_id(Json *json, const JsonValue *value, int *id)
{
    if (value->string == NULL) {
        const JsonValue *tile = json_object(json, value, "a tile");
        return json_int(json, json_require(json, tile, "id"), "a tile's id", 0, TILED_ID_MASK, id);
    }
    char *end = NULL;
    const long number = strtol(value->string, &end, 10);
    if (end == value->string || *end != '\0' || number < 0 || number > TILED_ID_MASK) {
        json_error(json, value, "this key must be a tile's id");
        return false;
    }
    *id = (int)number;
    return true;
}

/// A tile's entry in "tiles", or in the "tileproperties" of before Tiled 1.2.
typedef struct Entry {
    int id;
    const JsonValue *tile, *properties;
} Entry;

typedef ARRAY(Entry) Entries;

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    return a->id - b->id;
}

static Entries list_entries(Json *json, const JsonValue *tileset)
{
    Entries entries = {0};
    int id = 0;
    JSON_FOR_EACH (value, json_get(tileset, "tiles")) {
        if (read_tile_id(json, value, &id)) {
            ARRAY_PUSH(entries, (Entry){id, value, json_get(value, "properties")});
        }
    }
    JSON_FOR_EACH (value, json_get(tileset, "tileproperties")) {
        if (read_tile_id(json, value, &id)) {
            ARRAY_PUSH(entries, (Entry){id, NULL, value});
        }
    }
    if (entries.count > 1) {
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, compare_entries);
    }
    return entries;
}

static void read_tiles(Reader *reader, Json *json, const JsonValue *value, Tileset *tileset)
{
    const Entries entries = list_entries(json, value);
    const JsonValue *unsized = NULL;
    for (int i = 0; i < entries.count && draft_spend(reader->draft, TILE_STEPS);) {
        TiledTile tile = {.id = entries.items[i].id};
        const JsonValue *described = NULL;
        for (; i < entries.count && entries.items[i].id == tile.id; i++) {
            described = entries.items[i].tile != NULL ? entries.items[i].tile : described;
            tiled_properties(reader, json, entries.items[i].properties, &tile.properties);
        }
        tile.class_name = text_or(tiled_class(json, described), "");
        tile.size = tiled_pair(json, described, "imagewidth", "imageheight", tileset->tile_size);
        tile.size = tiled_pair(json, described, "width", "height", tile.size);
        if (json_get(described, "image") != NULL && json_get(described, "imagewidth") == NULL) {
            unsized = described;
        }
        read_terrain(reader, json, json_get(described, "objectgroup"), &tile);
        tile.is_object = tiled_take_object_flag(&tile.properties);
        reader->has_object_tiles |= tile.is_object;
        ARRAY_PUSH(tileset->tiles, tile);
    }
    free(entries.items);
    // A collection's own size is that of its largest picture.
    const Vec2 size = tileset->tile_size;
    if (unsized != NULL && (size.x > reader->tile_size.x || size.y > reader->tile_size.y)) {
        json_warning(json, unsized,
                     "pictures like this one have no size, and are taken to be %g by %g pixels; "
                     "save the tileset again in Tiled",
                     size.x, size.y);
    }
}

/// `value` may be NULL.
static Tileset read_tileset(Reader *reader, Json *json, const JsonValue *value)
{
    Tileset tileset = {
        .tile_size = tiled_pair(json, value, "tilewidth", "tileheight", reader->tile_size),
        .anchor = anchor_of(tiled_text(json, value, "objectalignment")),
        .offset = tiled_pair(json, json_get(value, "tileoffset"), "x", "y", vec2(0, 0)),
        .is_drawn_at_grid_size = tiled_is_word(tiled_text(json, value, "tilerendersize"), "grid"),
        .keeps_aspect = tiled_is_word(tiled_text(json, value, "fillmode"), "preserve-aspect-fit")};
    read_tiles(reader, json, value, &tileset);
    ARRAY_PUSH(reader->tilesets, tileset);
    return tileset;
}

TilesetUse tiled_tileset_use(Reader *reader, Json *json, const JsonValue *entry)
{
    TilesetUse use = {0};
    entry = json_object(json, entry, "a tileset");
    tiled_id_read(json, json_require(json, entry, "firstgid"), &use.first_id);
    const JsonValue *source = json_get(entry, "source");
    LinkedFile *link = tiled_link_open(reader, json, source, "tileset");
    if (link == NULL) {
        use.tileset = read_tileset(reader, json, source == NULL ? entry : NULL);
        return use;
    }
    if (!link->is_read) {
        link->is_read = true;
        link->use.tileset = read_tileset(reader, &link->json, link->json.root);
    }
    use.tileset = link->use.tileset;
    return use;
}

static int compare_uses(const void *left, const void *right)
{
    const TilesetUse *a = left;
    const TilesetUse *b = right;
    return (a->first_id > b->first_id) - (a->first_id < b->first_id);
}

void tiled_tileset_use_all(Reader *reader, const JsonValue *entries)
{
    JSON_FOR_EACH (entry, entries) {
        const TilesetUse use = tiled_tileset_use(reader, reader->json, entry);
        // An empty tileset shares its first id with the next, which must win.
        const int last = reader->uses.count - 1;
        reader->uses.count -= last >= 0 && reader->uses.items[last].first_id == use.first_id;
        ARRAY_PUSH(reader->uses, use);
    }
    if (reader->uses.count > 1) {
        qsort(reader->uses.items, (size_t)reader->uses.count, sizeof(TilesetUse), compare_uses);
    }
}

const TilesetUse *tiled_tileset_find(const Reader *reader, uint32_t id)
{
    int low = 0;
    for (int high = reader->uses.count; low < high;) {
        const int middle = (low + high) / 2;
        if (reader->uses.items[middle].first_id <= (id & TILED_ID_MASK)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &reader->uses.items[low - 1] : NULL;
}

static int compare_id_to_tile(const void *id, const void *tile)
{
    return *(const int *)id - ((const TiledTile *)tile)->id;
}

TiledTile *tiled_tileset_tile(const TilesetUse *use, uint32_t id)
{
    if (use == NULL || use->tileset.tiles.count == 0 || (id & TILED_ID_MASK) < use->first_id) {
        return NULL;
    }
    const int own_id = (int)((id & TILED_ID_MASK) - use->first_id);
    return bsearch(&own_id, use->tileset.tiles.items, (size_t)use->tileset.tiles.count,
                   sizeof(TiledTile), compare_id_to_tile);
}

Vec2 tiled_tileset_fit(const Tileset *tileset, Vec2 own, Vec2 frame)
{
    return tileset->keeps_aspect ? vec2_scale(own, real_min(frame.x / own.x, frame.y / own.y))
                                 : frame;
}

void tiled_tileset_destroy(Tileset *tileset)
{
    for (int i = 0; i < tileset->tiles.count; i++) {
        TiledTile *tile = &tileset->tiles.items[i];
        for (int j = 0; j < tile->shapes.count; j++) {
            free(tile->shapes.items[j].outline.points.items);
        }
        for (int flips = 0; flips < TILED_FLIPS; flips++) {
            free(tile->stamps[flips].cells);
        }
        free(tile->shapes.items);
        properties_destroy(&tile->properties);
    }
    free(tileset->tiles.items);
}

// A stamp is the block of cells that one of Tiled's tiles covers. Most are a single cell, but a
// tile may be larger than the grid, and its collision shapes then say what each cell is.

/// How far a shape may reach past its tile, in cells, before the loss is worth a warning.
#define OVERHANG 0.25

Box tiled_stamp_box(const Reader *reader, const TilesetUse *use, const TiledTile *tile, uint32_t id)
{
    const Vec2 grid = reader->tile_size;
    const Tileset *tileset = use != NULL ? &use->tileset : &(Tileset){.tile_size = grid};
    const Vec2 given = tile != NULL ? tile->size : tileset->tile_size;
    const Vec2 own = given.x >= 1 && given.y >= 1 ? given : grid;

    // The picture is scaled to a frame, or fitted in the middle of it. Its offset is scaled too.
    Vec2 frame = tileset->is_drawn_at_grid_size ? grid : own;
    Vec2 size = tiled_tileset_fit(tileset, own, frame);
    const Vec2 offset = {tileset->offset.x * size.x / own.x, tileset->offset.y * size.y / own.y};
    if (tiled_id_swaps_axes(id)) {
        frame = vec2(frame.y, frame.x);
        size = vec2(size.y, size.x);
    }
    // However it is turned, the frame stands on the cell's bottom left corner.
    const Vec2 centre = vec2_add(vec2(frame.x / 2, grid.y - frame.y / 2), offset);
    const Box pixels = box_around(centre, vec2_scale(size, 0.5));
    return (Box){tiled_in_tiles(reader, pixels.min), tiled_in_tiles(reader, pixels.max)};
}

/// A stamp that is being made. Each array has an item for each cell.
typedef struct Stamp {
    Cell size;
    int count;
    DraftCell *cells; ///< At first, only what each is made of.
    Coverage *covers; ///< Of all shapes together.
    bool may_slope, overhangs;
} Stamp;

/// How many of a cell's points must be covered for it to be filled: half as many as in the fullest
/// cell. For a solid block this means half of the cell. For a thin ledge it means far less, so the
/// ledge does not vanish.
static int points_to_fill(const Coverage *covers, int count)
{
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = int_max(most, tiled_fit_points(covers[i]));
    }
    return (most + 1) / 2;
}

/// The shape's own kind counts where it lies, unless the whole tile has one.
static void add_shape(Stamp *stamp, const CollisionShape *shape, uint32_t id, bool gives_kind)
{
    Outline outline = {.is_closed = shape->outline.is_closed};
    for (int i = 0; i < shape->outline.points.count; i++) {
        const Vec2 share = tiled_id_flip_point(shape->outline.points.items[i], id);
        ARRAY_PUSH(outline.points, vec2(share.x * stamp->size.x, share.y * stamp->size.y));
    }
    const Box bounds = box_grown(tiled_fit_bounds(&outline), -OVERHANG);
    stamp->overhangs |= bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > stamp->size.x ||
                        bounds.max.y > stamp->size.y;
    stamp->may_slope |= shape->is_slanted;

    Coverage *covers = memory_alloc((size_t)stamp->count, sizeof *covers);
    tiled_fit_cover(&outline, stamp->size, covers);
    const int needed = points_to_fill(covers, stamp->count);
    for (int i = 0; i < stamp->count; i++) {
        stamp->covers[i] |= covers[i];
        if (gives_kind && shape->kind != TILE_ROCK && tiled_fit_points(covers[i]) >= needed) {
            stamp->cells[i] = shape->kind;
        }
    }
    free(covers);
    free(outline.points.items);
}

static void fit_cells(const Fitter *fitter, Stamp *stamp, Tile tile_kind)
{
    const int needed = points_to_fill(stamp->covers, stamp->count);
    for (int i = 0; i < stamp->count; i++) {
        const Tile kind = draft_tile(stamp->cells[i]);
        const Coverage cover = stamp->covers[i];
        const bool is_filled = kind != tile_kind || tiled_fit_points(cover) >= needed;
        DraftCell cell = is_filled ? kind : TILE_OPEN;
        // Only rock and mirrors have slopes. Spikes often have a triangle for a shape, and stay.
        if (tile_is_glazing(kind) || (kind == TILE_ROCK && stamp->may_slope)) {
            cell = tiled_fit_slope(fitter, cover, kind, draft_tile(cell));
        }
        const bool is_rough = !tile_is_glazing(kind) && kind != TILE_SPIKES &&
                              !tiled_fit_is_near(fitter, cover, draft_tile(cell));
        stamp->cells[i] = cell | (is_rough || stamp->overhangs ? DRAFT_ROUGH : 0);
    }
}

DraftCell *tiled_stamp_make(Reader *reader, const TiledTile *tile, uint32_t id, Tile kind,
                            Cell size)
{
    const int64_t count = (int64_t)size.x * size.y;
    if (!draft_spend(reader->draft, STAMP_CELL_STEPS * count)) {
        return NULL;
    }
    Stamp stamp = {size, (int)count, memory_alloc((size_t)count, sizeof *stamp.cells),
                   .covers = memory_alloc((size_t)count, sizeof *stamp.covers)};
    for (int i = 0; i < stamp.count; i++) {
        stamp.cells[i] = kind;
    }
    for (int i = 0; i < tile->shapes.count; i++) {
        const CollisionShape *shape = &tile->shapes.items[i];
        const int64_t corners = (int64_t)shape->outline.points.count * size.y;
        if (draft_spend(reader->draft, STAMP_CELL_STEPS * count + STAMP_CORNER_STEPS * corners)) {
            add_shape(&stamp, shape, id, kind == TILE_ROCK);
        }
    }
    if (tile->shapes.count > 0) {
        fit_cells(&reader->fitter, &stamp, kind);
    }
    // A thick one-way platform has one top, not a stack of them.
    for (int i = stamp.count - 1; i >= size.x; i--) {
        if (draft_tile(stamp.cells[i]) == TILE_ONE_WAY &&
            draft_tile(stamp.cells[i - size.x]) == TILE_ONE_WAY) {
            stamp.cells[i] = TILE_OPEN;
        }
    }
    free(stamp.covers);
    return stamp.cells;
}

static bool is_slope(Tile tile)
{
    return tile_is_bedrock(tile) ? tile != TILE_ROCK
                                 : TILES[tile].def.reflects && tile != TILE_MIRROR;
}

DraftCell tiled_stamp_overlay(DraftCell below, DraftCell above)
{
    const Tile lower = draft_tile(below);
    const Tile upper = draft_tile(above);
    Tile tile = upper != TILE_OPEN ? upper : lower;
    // A slope must leave no hole in what it covers.
    if (is_slope(upper) && tile_blocks(lower) && lower != upper) {
        const bool are_mirrors = TILES[lower].def.reflects && TILES[upper].def.reflects;
        const Tile whole = are_mirrors ? TILE_MIRROR : TILE_ROCK;
        tile = is_slope(lower) ? whole : lower;
    }
    return (DraftCell)(tile | ((below | above) & ~DRAFT_TILE_BITS));
}
