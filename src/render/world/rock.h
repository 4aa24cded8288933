// Bedrock: its stones and strata, the roots and veins in it, and its outline.
#pragma once

#include "render/world/sky.h"

enum {
    ROCK_REACH = 6, ///< The picture of a tile depends on no tile that is farther off than this.
};

typedef struct Rock {
    const Scene *scene;
    const Sky *sky;
    GLuint pattern; ///< The texture from rock_make_pattern.
} Rock;

/// The tile as it is shown: open, if it is the rock above a map and the sky takes its place.
static inline Tile rock_tile(const Rock *rock, Cell cell)
{
    return cell.y < 0 && sky_replaces(rock->sky, cell)
               ? TILE_OPEN
               : terrain_tile(&rock->scene->game->terrain, cell);
}

/// Paints the repeating cells from which all rock is drawn, boulders too.
bool rock_make_pattern(Target *pattern, Canvas *canvas, Report *report);

/// Draws the bedrock in the scene's view.
void rock_draw(const Rock *rock, Canvas *canvas);
