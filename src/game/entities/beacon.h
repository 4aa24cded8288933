// A beacon shines a steady fan, which the player steers by carving rock and dropping mirrors. It
// keeps lamps burning, sets off pods and burns sentries away.
#pragma once

#include "fan/fan.h"
#include "game/entity_spec.h"

enum {
    BEACON_AIM,
    BEACON_SPREAD,
    BEACON_RANGE,
    BEACON_SWEEP,
    BEACON_PERIOD,
    BEACON_OFFSET,
};

typedef struct Beacon {
    double aim;
    int sweep_ticks; ///< So far.
} Beacon;

/// Its light when it points along `aim`.
FanQuery beacon_query(const EntitySpec *spec, double aim);
