// A guess at how far the player is from winning. It knows the map but not the physics, so it only
// orders the search and never rules anything out.
#pragma once

#include "solver/trial.h"

/// The cost from each tile to whatever is to be done next, for one set of things done.
typedef struct Chart {
    Hash stage;
    float *costs;     ///< Laid out like Level.tiles.
    float later_cost; ///< For all that is left to do after that.
    Vec2 target;      ///< To head straight for from tiles that the costs do not reach.
} Chart;

/// All zeroes is an empty guide.
typedef ARRAY(Chart) Guide;

void guide_destroy(Guide *guide);

/// Covers which lamps burn, which doors are open, and which embers that matter are taken.
Hash guide_stage(const Game *game, SolverRules rules);

/// Returns the chart for the trial's stage. It lasts until the next call.
const Chart *guide_chart(Guide *guide, Trial *trial);

/// Roughly in tiles of level running.
float chart_distance(const Chart *chart, const Game *game);

/// The step, of a few tiles at most, that leads onward from the player.
Vec2 chart_heading(const Chart *chart, const Game *game);
