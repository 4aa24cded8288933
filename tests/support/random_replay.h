// Seeded input, as from a player who mashes every button.
#pragma once

#include "base/random.h"
#include "game/replay.h"

/// Returns `ticks` of input with no checks. Release it with replay_destroy.
Replay random_replay(Random *random, int ticks);
