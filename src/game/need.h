// What a room may be impossible without: a button, or an idea such as mirrors. A map lists its own
// in "needs", and the solver can be made to do without each.
#pragma once

#include "game/input.h"

/// The values under NEED_AIMING are the buttons, in the order of their bits.
typedef enum Need {
    NEED_AIMING = BUTTON_COUNT,
    NEED_HOPS,
    NEED_WALLS,
    NEED_MIRRORS,
    NEED_FALLS,
    NEED_PODS,
    NEED_BEACONS,
    NEED_SHADOWS,
    NEED_COVER,
    NEED_COUNT,
} Need;

/// A set, with the bit `1 << need` for each member.
typedef uint32_t Needs;

static inline bool needs_have(Needs needs, Need need)
{
    return needs >> need & 1;
}

const char *need_word(Need need);

/// Returns the one that `word` names, in any letter case, or NEED_COUNT.
Need need_find(const char *word);
