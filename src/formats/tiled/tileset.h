// Tilesets: what each tile is as terrain, and what it passes on to an object.
#pragma once

#include "formats/tiled/reader.h"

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

/// Whether the id names no tile, whatever its flags.
bool tiled_tileset_is_blank(uint32_t id);

/// Which of the TILED_FLIPS the id has.
int tiled_tileset_flips(uint32_t id);

/// Whether its flips exchange the tile's width and height.
bool tiled_tileset_swaps_axes(uint32_t id);

/// Where its flips take a point of the tile, given in shares of the tile's size.
Vec2 tiled_tileset_flip(Vec2 point, uint32_t id);

/// Says how an object is mirrored and turned by the flips of `id`, and then by `rotation`.
void tiled_tileset_orient(DraftObject *object, uint32_t id, double rotation);

/// The id of the same tile, turned a quarter further clockwise.
uint32_t tiled_tileset_turn(uint32_t id);

void tiled_tileset_destroy(Tileset *tileset);
