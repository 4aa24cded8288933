// One moment of a game, as every part of the picture sees it. A frame falls between two ticks, so
// what moves is interpolated, and what appears or disappears is eased.
#pragma once

#include "game/game.h"
#include "game/input.h"
#include "game/player.h"
#include "game/run_log.h"
#include "render/view.h"

// ---- The player between two ticks ----

/// What is interpolated of the player and the lantern.
typedef struct Pose {
    Vec2 position;
    double aim, spread;
    double aiming;   ///< Eases from 0 to 1 while the skill is held, and back.
    double light;    ///< The same for the lantern, which fades at a death or the goal.
    double presence; ///< The same for the player, who forms anew at every return.
    double wipe;     ///< The iris that shuts late in a death, and opens at the checkpoint.
} Pose;

Pose pose_create(const Game *game);

/// Whether the last tick put the player back at the checkpoint.
bool pose_has_returned(const Game *game);

/// The pose after the tick that the game has just made.
Pose pose_next(Pose last, const Game *game);

/// Interpolates two poses. A leap in position or aim is shown at once, because a sweep would show
/// the fan where it never was.
Pose pose_between(Pose from, Pose to, double fraction);

/// With flashes off the lantern burns on through a death and no iris shuts, or the screen would
/// blink at each one.
Pose pose_steadied(Pose pose, const Game *game);

/// One moment of an earlier run, to be drawn beside the player. All zeroes is no ghost.
typedef struct GhostPose {
    bool shown;
    Vec2 position; ///< The centre of its box at the frame's moment, so between two ticks.
    PlayerState state;
    int state_ticks;
    int facing; ///< -1 or 1.
} GhostPose;

// ---- Hints ----

/// How strongly each hint shows. Hints fade by time rather than by distance, so that wherever the
/// player stops to read, a hint is either whole or gone.
typedef struct HintFades {
    double opacities[LEVEL_MAX_ENTITIES]; ///< In the order of the level's entities.
} HintFades;

/// Shows at once the hints that `reader` is near, and no others.
void hint_fades_begin(HintFades *fades, const Game *game, Vec2 reader);

void hint_fades_tick(HintFades *fades, const Game *game);

/// What the player presses for each button, in UTF-8 and in the order of BUTTON_NAMES. An empty
/// name stands for the button's default key.
typedef struct KeyNames {
    char items[BUTTON_COUNT][32];
} KeyNames;

// ---- The scene ----

typedef struct Scene {
    const Game *game; ///< With all but the player already set back by `lag`.
    View view;
    Vec2 shake; ///< How far the screen shake has moved the view.
    Pose pose;
    double ticks;          ///< The renderer's clock, with the fraction. It runs on after a win.
    double lag;            ///< How far the moment is behind the game's timers, from 0 to 1 tick.
    bool no_flashes;       ///< Nothing may blink or flash brightly.
    bool is_ending;        ///< See Frame.
    bool is_whole;         ///< The view is of all of the room.
    const RunLog *run_log; ///< The run so far, if that is to be shown, or else NULL.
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
