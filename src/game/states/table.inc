// The player's states: each one's name in PlayerState, and the State that its file defines.
// Add new ones at the end, because recorded replays hash a state by its number.
STATE(PLAYER_IDLE, STATE_IDLE)
STATE(PLAYER_MOVE, STATE_MOVE)
STATE(PLAYER_JUMP, STATE_JUMP)
STATE(PLAYER_AIR, STATE_AIR)
STATE(PLAYER_DASH, STATE_DASH)
STATE(PLAYER_HANG, STATE_HANG)
STATE(PLAYER_SLIDE, STATE_SLIDE)
