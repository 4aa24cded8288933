// What the parts of the Tiled reader share. Lengths are pixels unless they say tiles.
#pragma once

#include "formats/import/draft.h"
#include "formats/tiled/fit.h"

enum {
    TILED_FLIPS = 8, ///< The top three bits of an id: horizontal, vertical and diagonal.
    TILED_ID_MASK = (1 << 28) - 1, ///< A fourth flag is for hexagons, but may be left on any id.
    TILED_OBJECT_STEPS = 256,      ///< What an object or a layer costs in draft_spend.
};

/// One of the shapes that Tiled's collision editor gives to a tile.
typedef struct CollisionShape {
    Outline outline; ///< In shares of the tile's size.
    Tile kind;       ///< What its class or properties make of it.
    bool is_slanted;
} CollisionShape;

/// A tile that its tileset says something about.
typedef struct TiledTile {
    int id;
    const char *class_name; ///< Empty if it has none.
    Properties properties;
    Vec2 size;
    Tile kind; ///< What its class or properties make of it.
    ARRAY(CollisionShape) shapes;
    bool is_full;                   ///< It has no shapes, or they fill it.
    DraftCell marks;                ///< For its cells in a tile layer.
    DraftPatch stamps[TILED_FLIPS]; ///< Those cells, for each flip that a layer has used so far.
    bool is_object;                 ///< In a tile layer it is an object rather than terrain.
} TiledTile;

typedef struct Tileset {
    Vec2 tile_size;
    Vec2 anchor; ///< Where a tile object hangs from, as a share of its size.
    Vec2 offset;
    bool is_drawn_at_grid_size; ///< In tile layers.
    bool keeps_aspect;          ///< A tile that is scaled is fitted rather than stretched.
    ARRAY(TiledTile) tiles;     ///< In order of id.
} Tileset;

/// A tileset, as a map or a template numbers it.
typedef struct TilesetUse {
    uint32_t first_id;
    Tileset tileset; ///< It shares the tiles of one in Reader.tilesets.
} TilesetUse;

/// A tileset or a template in a file of its own, read once however often it is named.
typedef struct LinkedFile {
    Json json; ///< It has no root if the file is missing or damaged.
    bool is_read;
    TilesetUse use; ///< The tileset that it holds, or the one that a template names.
} LinkedFile;

/// An object of a solid layer, in tiles.
typedef struct TiledShape {
    int object; ///< Its index in the draft.
    Outline outline;
    bool is_upright;       ///< It is a rectangle that fills the object's box.
    Tile kind;             ///< What it is made of.
    const TiledTile *tile; ///< Its tile, if that has collision shapes that do not simply fill it.
    uint32_t id;           ///< With the flips that show that tile as the object is turned.
} TiledShape;

typedef struct TiledLayer {
    const JsonValue *value;
    Vec2 offset; ///< With those of its groups.
    ARRAY(TiledShape) shapes;
} TiledLayer;

typedef struct Reader {
    Json *json;
    Draft *draft;
    Vec2 tile_size;
    bool draws_leftward, draws_upward; ///< The map's render order.
    Fitter fitter;
    ARRAY(Tileset) tilesets;
    ARRAY(TilesetUse) uses;   ///< The map's, in order of first id.
    ARRAY(TiledLayer) layers; ///< Indexed like the draft's.
    ARRAY(LinkedFile) links;  ///< With room for all from the start, so that none moves.
    bool has_object_tiles;
} Reader;

// reader.c: values that all parts of a file have in common.

/// What an object on this layer costs in draft_spend. The layer's name is looked at for each.
int64_t tiled_object_steps(const DraftLayer *layer);

/// Converts to tiles. A point too far out to be of use is brought in, so that it fits an int.
Vec2 tiled_in_tiles(const Reader *reader, Vec2 pixels);

/// Reads the members `x` and `y` as a pair. One that is missing keeps its part of `otherwise`.
Vec2 tiled_pair(Json *json, const JsonValue *object, const char *x, const char *y, Vec2 otherwise);

/// Returns the member's text, or NULL if it is missing or empty.
const char *tiled_text(Json *json, const JsonValue *object, const char *key);

/// Whether `text`, which may be NULL, is this word in any letter case.
bool tiled_is_word(const char *text, const char *word);

/// The class of a tile or an object, under the key of any version, or NULL.
const char *tiled_class(Json *json, const JsonValue *object);

/// Sets the properties that `list` holds, in the form of any version. It may be NULL.
void tiled_properties(Reader *reader, Json *json, const JsonValue *list, Properties *properties);

/// Sets a copy of each property in `from`.
void tiled_inherit(Reader *reader, const Properties *from, Properties *properties);

/// Removes `always_object`, which is no setting of an entity, and returns whether it was true.
bool tiled_take_object_flag(Properties *properties);

// reader.c: ids. The top bits of one say how its tile is flipped.

/// Reads one id, flags included.
bool tiled_id_read(Json *json, const JsonValue *value, uint32_t *id);

/// Whether the id names no tile, whatever its flags.
bool tiled_id_is_blank(uint32_t id);

/// Which of the TILED_FLIPS the id has.
int tiled_id_flips(uint32_t id);

/// Whether its flips exchange the tile's width and height.
bool tiled_id_swaps_axes(uint32_t id);

/// Where its flips take a point of the tile, given in shares of the tile's size.
Vec2 tiled_id_flip_point(Vec2 point, uint32_t id);

/// Says how an object is mirrored and turned by the flips of `id`, and then by `rotation`.
void tiled_id_orient(DraftObject *object, uint32_t id, double rotation);

/// The id of the same tile, turned a quarter further clockwise.
uint32_t tiled_id_turn(uint32_t id);

// reader.c: the geometry of an object, whether in a layer or in a tile's collision shapes.

typedef enum GeometryKind {
    GEOMETRY_RECTANGLE,
    GEOMETRY_ELLIPSE,
    GEOMETRY_CAPSULE,
    GEOMETRY_POLYGON,
    GEOMETRY_POLYLINE,
    GEOMETRY_MARK, ///< A point or a text, which has a place but blocks nothing.
} GeometryKind;

/// Start from all zeroes, and fill it with tiled_geometry_read.
typedef struct Geometry {
    GeometryKind kind;
    Vec2 position, size;
    Vec2 anchor;     ///< Where in a rectangle `position` lies, as a share of its size.
    double rotation; ///< Degrees clockwise about `position`.
    const JsonValue *points;
    Json *points_file;
} Geometry;

/// Takes what `object` says and keeps the rest, so an instance can follow its template.
void tiled_geometry_read(Json *json, const JsonValue *object, Geometry *geometry);

/// Returns at least one point, in pixels. Release it with `free(outline.points.items)`.
Outline tiled_geometry_outline(Reader *reader, const Geometry *geometry);

// reader.c: the tilesets and templates that a map names, in JSON or XML.

/// Returns the file that the string `reference` in `from` names, or NULL. One that is missing gets
/// a warning, which calls it a `kind`, and one that is damaged an error. A missing fanlight.tsx is
/// the game's own.
LinkedFile *tiled_link_open(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind);

// tileset.c: what each tile is as terrain, and what it passes on to an object.

/// Reads one entry of a map's "tilesets", or the "tileset" of a template. If its file is missing,
/// the tiles are plain ones of the map's size.
TilesetUse tiled_tileset_use(Reader *reader, Json *json, const JsonValue *entry);

/// Fills Reader.uses.
void tiled_tileset_use_all(Reader *reader, const JsonValue *entries);

/// Returns the map's tileset for an id, which may have flags, or NULL if it has none.
const TilesetUse *tiled_tileset_find(const Reader *reader, uint32_t id);

/// Returns NULL for a plain tile, and if `use` is NULL.
TiledTile *tiled_tileset_tile(const TilesetUse *use, uint32_t id);

/// The size at which a tile of size `own` is drawn in a frame.
Vec2 tiled_tileset_fit(const Tileset *tileset, Vec2 own, Vec2 frame);

void tiled_tileset_destroy(Tileset *tileset);

// tileset.c: stamps, the blocks of cells that tiles cover.

/// Where Tiled draws the tile `id` in a tile layer, in tiles from the top left of its cell. `use`
/// and `tile` are what tiled_tileset_find and tiled_tileset_tile give for it, and may be NULL.
Box tiled_stamp_box(const Reader *reader, const TilesetUse *use, const TiledTile *tile,
                    uint32_t id);

/// Returns the cells of `tile` in row order, when it has the flips of `id`, is made of `kind`, and
/// is stretched over `size` cells. Release them with `free`. Returns NULL past draft_spend's limit.
DraftCell *tiled_stamp_make(Reader *reader, const TiledTile *tile, uint32_t id, Tile kind,
                            Cell size);

/// What a cell becomes when `above` is drawn over `below`.
DraftCell tiled_stamp_overlay(DraftCell below, DraftCell above);

// tiles.c: tile layers, whole or in chunks.

/// Gives the draft's layer its patches. A cell whose tile is always an object becomes one.
bool tiled_tiles_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted);

// objects.c: object layers, and the terrain that their shapes make.

/// Adds the objects of the draft's last layer to the draft, and keeps the shapes that could be
/// terrain.
void tiled_objects_read(Reader *reader, TiledLayer *layer);

/// Fits those shapes to tiles.
bool tiled_objects_paint(Reader *reader, const TiledLayer *layer, DraftLayer *painted);
