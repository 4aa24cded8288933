// What movers do to a body: carry it, push it, or crush it.
//
// A cast takes movers to be standing still, so their own motion is dealt with here, once a step:
//
//     move each mover, and note how far in Mover.move;
//     if (body_ride(&body, &space, seconds)) {
//         body_step(&body, &space, gravity, seconds);
//     }
//
// Movers are not swept. In one step, one must move less than its own size and the body's together,
// or it may pass through the body.
#pragma once

#include "physics/body.h"

/// Carries the body along with the mover that it stands on, and pushes it out of the way of others,
/// but never into the terrain. Returns false if there is no room for that close by, and so the body
/// is crushed: it is then clear of the terrain, but inside a mover.
bool body_ride(Body *body, const Space *space, double seconds);
