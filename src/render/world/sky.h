// The dawn. It shows over each column that is open for some way down from the map's top row, and
// fades into the cave under the ground.
#pragma once

#include "render/gl/canvas.h"
#include "render/scene.h"

enum {
    SKY_MIN_HEIGHT = 6, ///< In tiles. A shallower gap is only a nook under the rock outside.
};

typedef struct Sky {
    int width;                           ///< The map's width, or 0 if it has no sky.
    double daylight;                     ///< From 0 to 1. Set it for each frame.
    double horizon;                      ///< The mean depth of the ground under the open columns.
    double floors[TERRAIN_MAX_SIDE + 1]; ///< Where it starts to fade, at each column's edge.
} Sky;

/// Works out where the sky shows. It may read every tile.
void sky_survey(Sky *sky, const Level *level);

/// From 0 in the cave to 1 outdoors, at the top left of `corner`, which may be outside the map.
double sky_share(const Sky *sky, Cell corner);

/// Whether `cell` lies above the map and is shown as sky, though it counts as rock.
bool sky_replaces(const Sky *sky, Cell cell);

/// Whether `line` lies along the map's top outdoors, where no rock is shown.
bool sky_hides(const Sky *sky, Segment line);

/// A hash that changes whenever the sky would look different in the same view.
Hash sky_key(const Sky *sky, const Scene *scene);

void sky_draw(const Sky *sky, Canvas *canvas, const Scene *scene);
