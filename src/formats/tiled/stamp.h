// A stamp is the block of cells that one of Tiled's tiles covers. Most are a single cell, but a
// tile may be larger than the grid, and its collision shapes then say what each cell is.
#pragma once

#include "formats/tiled/reader.h"

/// Where Tiled draws the tile `id` in a tile layer, in tiles from the top left of its cell. `use`
/// and `tile` are what tileset.h finds for it, and may be NULL.
Box tiled_stamp_box(const Reader *reader, const TilesetUse *use, const TiledTile *tile,
                    uint32_t id);

/// Returns the cells of `tile` in row order, when it has the flips of `id`, is made of `kind`, and
/// is stretched over `size` cells. Release them with `free`. Returns NULL past draft_spend's limit.
DraftCell *tiled_stamp_make(Reader *reader, const TiledTile *tile, uint32_t id, Tile kind,
                            Cell size);

/// What a cell becomes when `above` is drawn over `below`.
DraftCell tiled_stamp_overlay(DraftCell below, DraftCell above);
