#include "formats/tiled/tileset.h"

#include <stdlib.h>

#include "base/trig.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/figure.h"
#include "formats/tiled/link.h"

enum {
    ID_MASK = (1 << 28) - 1, ///< The fourth flag turns only hexagons, but may be left on any id.
    FLIP_SHIFT = 29,
    FLIP_DIAGONAL = 1,
    FLIP_VERTICAL = 2,
    FLIP_HORIZONTAL = 4,
    TILE_STEPS = 128,
    CORNER_STEPS = 128,
};

/// In rows from the top left.
static const char *const ALIGNMENTS[] = {
    "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};

static Vec2 anchor_of(const char *alignment)
{
    for (int i = 0; i < COUNT_OF(ALIGNMENTS) && alignment != NULL; i++) {
        if (text_compare_words(alignment, ALIGNMENTS[i]) == 0) {
            const Cell place = {i % 3, i / 3};
            return vec2(place.x * 0.5, place.y * 0.5);
        }
    }
    return vec2(0, 1);
}

static void read_shape(Reader *reader, Json *json, const JsonValue *object, TiledTile *tile)
{
    Figure figure = {0};
    tiled_figure_read(json, object, &figure);
    if (figure.kind == FIGURE_MARK || tile->size.x < 1 || tile->size.y < 1) {
        return;
    }
    Properties properties = {0};
    tiled_properties(reader, json, json_get(object, "properties"), &properties);
    CollisionShape shape = {tiled_figure_outline(reader, &figure),
                            .kind = properties_terrain(&properties, tiled_class(json, object))};
    properties_destroy(&properties);
    for (int i = 0; i < shape.outline.points.count; i++) {
        Vec2 *point = &shape.outline.points.items[i];
        *point = vec2(point->x / tile->size.x, point->y / tile->size.y);
    }
    const bool is_round = figure.kind == FIGURE_ELLIPSE || figure.kind == FIGURE_CAPSULE;
    shape.is_slanted = !is_round && tiled_fit_is_slanted(&shape.outline);
    ARRAY_PUSH(tile->shapes, shape);
}

/// Reads the collision shapes, and works out what they and the properties say of the tile.
static void read_terrain(Reader *reader, Json *json, const JsonValue *collision, TiledTile *tile)
{
    const JsonValue *object = NULL;
    const JsonValue *objects = json_list(json, json_get(collision, "objects"), "the objects");
    cJSON_ArrayForEach (object, objects) {
        read_shape(reader, json, object, tile);
    }
    tile->kind = properties_terrain(&tile->properties, tile->class_name);
    Tile kind = tile->kind;
    Cover cover = 0;
    for (int i = 0; i < tile->shapes.count; i++) {
        const CollisionShape *shape = &tile->shapes.items[i];
        if (draft_spend(reader->draft, CORNER_STEPS * (int64_t)shape->outline.points.count)) {
            tiled_fit_cover(&shape->outline, (Cell){1, 1}, &cover);
        }
        kind = kind == TILE_ROCK ? shape->kind : kind;
    }
    const bool is_square = tiled_fit_is_near(&reader->fitter, cover, TILE_ROCK);
    tile->is_full = tile->shapes.count == 0 || (is_square && kind == tile->kind);

    // In other games, glass and mirrors are often only pictures, which is all that they are here
    // if other tiles are marked as solid and they are not.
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
        return json_int(json, json_require(json, tile, "id"), "a tile's id", 0, ID_MASK, id);
    }
    char *end = NULL;
    const long number = strtol(value->string, &end, 10);
    if (end == value->string || *end != '\0' || number < 0 || number > ID_MASK) {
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
    const JsonValue *value = NULL;
    int id = 0;
    cJSON_ArrayForEach (value, json_get(tileset, "tiles")) {
        if (read_tile_id(json, value, &id)) {
            ARRAY_PUSH(entries, (Entry){id, value, json_get(value, "properties")});
        }
    }
    cJSON_ArrayForEach (value, json_get(tileset, "tileproperties")) {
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
        tile.class_name = tiled_class(json, described);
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
        .is_drawn_at_grid_size = tiled_says(json, value, "tilerendersize", "grid"),
        .keeps_aspect = tiled_says(json, value, "fillmode", "preserve-aspect-fit")};
    read_tiles(reader, json, value, &tileset);
    ARRAY_PUSH(reader->tilesets, tileset);
    return tileset;
}

TilesetUse tiled_tileset_use(Reader *reader, Json *json, const JsonValue *entry)
{
    TilesetUse use = {0};
    entry = json_object(json, entry, "a tileset");
    tiled_cells_read_id(json, json_require(json, entry, "firstgid"), &use.first_id);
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
    const JsonValue *entry = NULL;
    cJSON_ArrayForEach (entry, entries) {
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
        if (reader->uses.items[middle].first_id <= (id & ID_MASK)) {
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
    if (use == NULL || use->tileset.tiles.count == 0 || (id & ID_MASK) < use->first_id) {
        return NULL;
    }
    const int own_id = (int)((id & ID_MASK) - use->first_id);
    return bsearch(&own_id, use->tileset.tiles.items, (size_t)use->tileset.tiles.count,
                   sizeof(TiledTile), compare_id_to_tile);
}

Vec2 tiled_tileset_fit(const Tileset *tileset, Vec2 own, Vec2 frame)
{
    return tileset->keeps_aspect ? vec2_scale(own, real_min(frame.x / own.x, frame.y / own.y))
                                 : frame;
}

bool tiled_tileset_is_blank(uint32_t id)
{
    return (id & ID_MASK) == 0;
}

int tiled_tileset_flips(uint32_t id)
{
    return (int)(id >> FLIP_SHIFT);
}

bool tiled_tileset_swaps_axes(uint32_t id)
{
    return tiled_tileset_flips(id) & FLIP_DIAGONAL;
}

Vec2 tiled_tileset_flip(Vec2 point, uint32_t id)
{
    const int flips = tiled_tileset_flips(id);
    const Vec2 turned = flips & FLIP_DIAGONAL ? vec2(point.y, point.x) : point;
    return vec2(flips & FLIP_HORIZONTAL ? 1 - turned.x : turned.x,
                flips & FLIP_VERTICAL ? 1 - turned.y : turned.y);
}

void tiled_tileset_orient(DraftObject *object, uint32_t id, double rotation)
{
    // Where the tile's top edge now points gives the turn, and where its left edge points says
    // whether it is mirrored.
    const Vec2 corner = tiled_tileset_flip(vec2(0, 0), id);
    const Vec2 top = vec2_sub(tiled_tileset_flip(vec2(1, 0), id), corner);
    const Vec2 left = vec2_sub(tiled_tileset_flip(vec2(0, 1), id), corner);
    object->is_mirrored = vec2_cross(top, left) < 0;
    object->turn = trig_wrap(round(trig_angle(top)) + rotation);
}

uint32_t tiled_tileset_turn(uint32_t id)
{
    // A quarter turn is the diagonal flip and then the horizontal one. The diagonal flip must come
    // first, and moving it before the flips that are already there exchanges their axes.
    const uint32_t flips = id >> FLIP_SHIFT;
    const uint32_t turned = (flips & FLIP_DIAGONAL ? 0 : FLIP_DIAGONAL) |
                            (flips & FLIP_VERTICAL ? 0 : FLIP_HORIZONTAL) |
                            (flips & FLIP_HORIZONTAL ? FLIP_VERTICAL : 0);
    return turned << FLIP_SHIFT | (id & ID_MASK);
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
