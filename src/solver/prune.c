#include "solver/prune.h"

#include <stdlib.h>

Prune prune_begin(Trial *trial, const Moment *start, const Moment *best)
{
    Prune prune = {.route = moment_route(best)};
    trial_restore(trial, start);
    trial_save(trial, &prune.known);
    return prune;
}

void prune_end(Prune *prune, Trial *trial)
{
    trial_forget(trial, &prune->known);
    free(prune->route.items);
    *prune = (Prune){0};
}

/// Whether the route presses `buttons` again within a move.
static bool returns_soon(const Prune *prune, Buttons buttons)
{
    for (int i = prune->tick; i <= prune->tick + MOVE_TICKS && i < prune->route.count; i++) {
        if ((prune->route.items[i] & buttons) == buttons) {
            return true;
        }
    }
    return false;
}

/// Tries the rest of the route with `buttons` left as they were, until the route next changes them.
static void try_without_change(Prune *prune, Trial *trial, Moment *best, Buttons buttons)
{
    trial_restore(trial, &prune->known);
    const Buttons before = trial->game->held & buttons;
    const Buttons after = prune->route.items[prune->tick] & buttons;
    if (!returns_soon(prune, before & ~after)) {
        return;
    }
    bool lasts = true;
    for (int i = prune->tick; i < prune->route.count && !trial_has_ended(trial); i++) {
        const Buttons held = prune->route.items[i];
        lasts = lasts && (held & buttons) == after;
        trial_hold(trial, lasts ? (held & ~buttons) | before : held, 1);
    }
    if (trial_is_won(trial) && trial->effort < best->effort) {
        trial_save(trial, best);
        free(prune->route.items);
        prune->route = moment_route(best);
    }
}

bool prune_step(Prune *prune, Trial *trial, Moment *best)
{
    if (prune->tick >= prune->route.count) {
        return false;
    }
    trial_restore(trial, &prune->known);
    const Buttons before = trial->game->held;
    if (prune->route.items[prune->tick] != before) {
        try_without_change(prune, trial, best, ~0U);
    }
    for (Buttons button = 1; button < 1U << BUTTON_COUNT; button <<= 1) {
        if ((prune->route.items[prune->tick] ^ before) & button) {
            try_without_change(prune, trial, best, button);
        }
    }
    trial_restore(trial, &prune->known);
    trial_hold(trial, prune->route.items[prune->tick++], 1);
    trial_save(trial, &prune->known);
    return true;
}
