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
const TiledTile *tiled_tileset_tile(const TilesetUse *use, uint32_t id);

/// What an id is in a DraftPatch, given its tile.
uint8_t tiled_tileset_cell(const TiledTile *tile, uint32_t id);

/// The id of the same tile, turned a quarter further clockwise.
uint32_t tiled_tileset_turn(uint32_t id);

void tiled_tileset_destroy(Tileset *tileset);
