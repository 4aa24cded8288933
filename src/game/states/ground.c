// Standing and running. They differ only in how they look.
#include "game/states/states.h"

const State STATE_IDLE = {
    .name = "idle",
    .animation = {.row = 0, .frame_count = 4, .ticks_per_frame = 14, .loops = true},
    .update = moves_resting_state,
    .steer = moves_run,
};

const State STATE_MOVE = {
    .name = "move",
    .animation = {.row = 1, .frame_count = 8, .ticks_per_frame = 3, .loops = true},
    .update = moves_resting_state,
    .steer = moves_run,
};
