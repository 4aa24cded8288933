// A pod swells and bursts when light touches it, and bursts at once under falling rock. The burst
// is a full circle of light, clipped and reflected like any fan: so a shadow is cover from it, and
// glass is not.
#pragma once

#include "fan/fan.h"
#include "game/entity_spec.h"

#define POD_BODY_RADIUS 0.4

enum {
    POD_RADIUS, ///< Of its burst.
};

enum {
    POD_SWELL_TICKS = 27,
    POD_BURSTS_KEPT = 32,
};

typedef enum PodPhase {
    POD_RESTING,
    POD_SWELLING,
    POD_GONE,
} PodPhase;

typedef struct Pod {
    PodPhase phase;
    /// The Game.tick in which it bursts, or did. A count would run down a tick sooner if
    /// the pod came later in the list than what set it off.
    int burst_tick;
} Pod;

/// The latest bursts, for the picture. By then the rock that shaped them is gone.
typedef struct PodBursts {
    Fan fans[POD_BURSTS_KEPT]; ///< Burst number `n` is at `n % POD_BURSTS_KEPT`.
    int count;                 ///< Since the game was created.
} PodBursts;

/// The burst of this pod.
FanQuery pod_query(const EntitySpec *spec);
