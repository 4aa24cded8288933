// What moving solids do to a body.
#pragma once

#include "physics/body.h"

/// Call it after the movers have moved and before body_step. It carries the body along with the
/// mover that it stands on, and pushes it out of the way of others. Returns false if there is no
/// room for that, and so the body is crushed.
bool body_ride(Body *body, const Space *space, double seconds);
