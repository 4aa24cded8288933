// One moment of a game, as every part of the picture sees it.
#pragma once

#include "game/run_log.h"
#include "render/scene/pose.h"
#include "render/view.h"

typedef struct Scene {
    const Game *game; ///< With all but the player already set back by `lag`.
    View view;
    Vec2 shake; ///< How far an impact has thrown the view.
    Pose pose;
    double ticks;          ///< Since the picture began, with the fraction. It runs on after a win.
    double lag;            ///< How far the moment is behind the game's timers, from 0 to 1 tick.
    bool no_flashes;       ///< Nothing may blink or flash brightly.
    bool is_ending;        ///< See Frame.
    bool is_whole;         ///< The view is of all of the room.
    const RunLog *run_log; ///< Of the run so far, if that is to be shown, or else NULL.
} Scene;

static inline bool scene_shows(const Scene *scene, Box box)
{
    return box_overlaps(box, view_box(&scene->view));
}

/// The cells of the map in view, or within `margin` tiles of it.
static inline CellRange scene_cells(const Scene *scene, double margin)
{
    return terrain_cells_under(&scene->game->terrain, box_grown(view_box(&scene->view), margin));
}
