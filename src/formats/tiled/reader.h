// What the parts of the Tiled reader share. Lengths are pixels unless they say tiles.
#pragma once

#include "formats/import/draft.h"
#include "formats/tiled/fit.h"

enum {
    TILED_FLIPS = 8,          ///< The top three bits of an id: horizontal, vertical and diagonal.
    TILED_OBJECT_STEPS = 256, ///< What an object or a layer costs in draft_spend.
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
    const char *class_name; ///< NULL if it has none.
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

/// What an object on this layer costs in draft_spend. The layer's name is looked at for each.
int64_t tiled_object_steps(const DraftLayer *layer);

/// Converts to tiles. A point too far out to be of use is brought in, so that it fits an int.
Vec2 tiled_in_tiles(const Reader *reader, Vec2 pixels);

/// Reads the members `x` and `y` as a pair. One that is missing keeps its part of `otherwise`.
Vec2 tiled_pair(Json *json, const JsonValue *object, const char *x, const char *y, Vec2 otherwise);

/// Returns the member's text, or NULL if it is missing or empty.
const char *tiled_text(Json *json, const JsonValue *object, const char *key);

/// Whether the member is this word, in any letter case.
bool tiled_says(Json *json, const JsonValue *object, const char *key, const char *word);

/// The class of a tile or an object, under the key of any version, or NULL.
const char *tiled_class(Json *json, const JsonValue *object);

/// Sets the properties that `list` holds, in the form of any version. It may be NULL.
void tiled_properties(Reader *reader, Json *json, const JsonValue *list, Properties *properties);

/// Sets a copy of each property in `from`.
void tiled_inherit(Reader *reader, const Properties *from, Properties *properties);

/// Removes `always_object`, which is no setting of an entity, and returns whether it was true.
bool tiled_take_object_flag(Properties *properties);
