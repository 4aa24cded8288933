// Sliding slowly down a wall, for as long as the player pushes into it.
#include "game/states/states.h"

static void hang_enter(Player *player, const PlayerContext *context)
{
    player->facing = player->wall;
    player->body.max_fall_speed = context->tuning->wall_slide_speed;
}

static void hang_exit(Player *player, const PlayerContext *context)
{
    player->body.max_fall_speed = context->tuning->max_fall_speed;
}

const State STATE_HANG = {
    .name = "hang",
    .animation = {.row = 5, .frame_count = 2, .ticks_per_frame = 8, .loops = true},
    .enter = hang_enter,
    .update = moves_resting_state,
    .steer = moves_run,
    .exit = hang_exit,
};
