// Falling, or rising without a jump.
#include "game/states/states.h"

const State STATE_AIR = {
    .name = "air",
    .animation = {.row = 3, .frame_count = 2, .ticks_per_frame = 6, .loops = true},
    .update = moves_resting_state,
    .steer = moves_fly,
};
