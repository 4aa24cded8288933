// One moment of a game, as every part of the picture sees it.
#pragma once

#include "render/pose.h"
#include "render/view.h"

typedef struct Scene {
    const Game *game;
    View view;
    Pose pose;
    double ticks; ///< Since the picture began, with the fraction. It runs on after a win.
} Scene;

/// The cells of the map in view, or within `margin` tiles of it.
static inline CellRange scene_cells(const Scene *scene, double margin)
{
    return terrain_cells_under(&scene->game->terrain, box_grown(view_box(&scene->view), margin));
}
