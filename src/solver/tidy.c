// Tidying makes a winning route shorter and plainer, in two stages.
//
// First come passes. A pass goes along the route from mark to mark. From the few cheapest moments
// that have reached each, it tries to reach later marks more cheaply. Then pruning drops each press
// that the route does not need, and each short break in a hold.
#include <stdlib.h>

#include "game/changes.h"
#include "solver/search.h"

enum {
    MAX_PASSES = 12,
    MAX_IDLE_PASSES = 3, ///< In a row, each saving less than a hundredth of the effort.
    TIDY_WORK = 6000000, ///< No pass begins once this much has gone into tidying.
    MARK_MOMENTS = 6,    ///< Kept at each mark.
    TRIES = 5,           ///< From each moment.
    FOLLOW_MARKS = 16,   ///< How far one try follows the track.
    PILOT_MOVES = 4,     ///< About how many one try lets the pilot make.
    AHEAD_MARKS = 8,     ///< A shortcut that gets this far ahead counts as carried on.
    MAX_RETRIES = 12,
    HEADING_MARKS = 10,
};

/// The moments that have reached one mark.
typedef struct Arrivals {
    Moment moments[MARK_MOMENTS];
    int known_effort; ///< What the track took to get here.
} Arrivals;

/// One pass. All zeroes is none.
typedef struct Pass {
    Track track;
    Arrivals *arrivals; ///< One for each mark. Only those ahead of `mark` hold anything.
    Moment known;       ///< The track itself, at `mark`.
    int mark;
    int saving; ///< The most effort saved on arriving well ahead of `mark`, since it was reached.
} Pass;

/// The last stage. All zeroes is one that has not begun.
typedef struct Prune {
    Route route;
    Moment known; ///< The route at `tick`.
    int tick;
} Prune;

struct Tidy {
    Pass pass;
    Prune prune;
    int passes, idle_passes, effort_before_pass;
    int64_t first_work;
};

/// What a try may leave out of the track's buttons.
static const Buttons OMISSIONS[] = {
    BUTTON_SKILL | BUTTON_UP | BUTTON_DOWN,
    BUTTON_DASH | BUTTON_UP | BUTTON_DOWN,
    BUTTON_JUMP,
    BUTTON_NARROW | BUTTON_WIDEN,
    ~(Buttons)BUTTONS_SIDEWAYS,
};

/// Begins a pass over the route of `best`, which leads from `start` to a win.
static Pass pass_begin(Trial *trial, const Moment *start, const Moment *best)
{
    Pass pass = {0};
    const Route route = moment_route(best);
    trial_restore(trial, start);
    trial_save(trial, &pass.known);
    pass.arrivals = memory_alloc((size_t)route.count / MARK_TICKS + 1, sizeof(Arrivals));
    for (int i = 0; i < route.count; i++) {
        if (i % MARK_TICKS == 0) {
            pass.arrivals[i / MARK_TICKS].known_effort = trial->effort;
        }
        track_extend(&pass.track, trial->game, trial->rules, route.items[i]);
        trial_hold(trial, route.items[i], 1);
    }
    free(route.items);
    return pass;
}

static void clear_arrivals(Arrivals *arrivals, Trial *trial)
{
    for (int i = 0; i < MARK_MOMENTS; i++) {
        trial_forget(trial, &arrivals->moments[i]);
    }
}

static void pass_end(Pass *pass, Trial *trial)
{
    for (int i = pass->mark; i < pass->track.marks.count; i++) {
        clear_arrivals(&pass->arrivals[i], trial);
    }
    trial_forget(trial, &pass->known);
    track_destroy(&pass->track);
    free(pass->arrivals);
    *pass = (Pass){0};
}

/// Saves the present at the mark that it is most like, and returns that mark. Only moments with
/// about the same terrain, spread and place compete for a slot, since the cheapest of all may be
/// one that cannot go on.
static int arrive(Pass *pass, Trial *trial, Moment *best)
{
    if (trial_is_won(trial) && trial->effort < best->effort) {
        trial_save(trial, best);
    }
    const int mark =
        trial_has_ended(trial) ? NO_MARK : track_match(&pass->track, trial, pass->mark + 1);
    if (mark != NO_MARK && trial->bytes < TRIAL_MAX_BYTES) {
        if (mark >= pass->mark + AHEAD_MARKS && trial->game->player.body.grounded) {
            pass->saving = int_max(pass->saving, pass->arrivals[mark].known_effort - trial->effort);
        }
        const Game *game = trial->game;
        const Hash kind = hash_int(
            hash_int(changes_hash(game, game->changes.count), real_floor(game->lantern.spread)),
            real_floor(game->player.body.position.x * 2));
        Moment *moment = &pass->arrivals[mark].moments[kind % MARK_MOMENTS];
        if (moment->snapshot == NULL || trial->effort < moment->effort) {
            trial_save(trial, moment);
        }
    }
    return mark;
}

static void try_following(Pass *pass, Trial *trial, Moment *best, int mark, Buttons left_out,
                          bool steers)
{
    const int last_omission = trial_roll(trial, FOLLOW_MARKS);
    for (int i = 0; i < FOLLOW_MARKS && mark != NO_MARK; i++) {
        mark = track_follow(&pass->track, trial, mark, i <= last_omission ? left_out : 0, steers);
        if (i % 2 == 1 || mark == NO_MARK) {
            arrive(pass, trial, best);
        }
    }
}

static void try_piloting(Pass *pass, Trial *trial, Moment *best)
{
    const Track *track = &pass->track;
    const int ahead = pass->mark + 1 + trial_roll(trial, 3 * HEADING_MARKS);
    const Mark *aim = &track->marks.items[int_min(ahead, track->marks.count - 1)];
    Pilot pilot = pilot_create(trial);
    pilot.spread = trial_chance(trial, 30) ? aim->spread : trial->game->lantern.spread;
    int mark = NO_MARK;
    for (int i = trial_roll(trial, 2 * PILOT_MOVES); i >= 0 && !trial_has_ended(trial); i--) {
        pilot_move(&pilot, trial, vec2_sub(aim->position, trial->game->player.body.position));
        mark = arrive(pass, trial, best);
    }
    try_following(pass, trial, best, mark, 0, false);
}

static void try_from(Pass *pass, Trial *trial, Moment *best, const Moment *moment)
{
    for (int i = 0; i < TRIES && moment->snapshot != NULL; i++) {
        trial_restore(trial, moment);
        if (i < 2) {
            const Buttons left_out = i == 0 ? 0 : OMISSIONS[trial_roll(trial, COUNT_OF(OMISSIONS))];
            try_following(pass, trial, best, pass->mark, left_out, trial_chance(trial, 30));
        } else {
            try_piloting(pass, trial, best);
        }
    }
}

/// A shortcut is lost unless the rest of the route can be played from it. So one that has not yet
/// been carried well ahead gets more tries.
static void retry_cheapest(Pass *pass, Trial *trial, Moment *best, const Arrivals *arrivals)
{
    const Moment *cheapest = &pass->known;
    for (int i = 0; i < MARK_MOMENTS; i++) {
        const Moment *moment = &arrivals->moments[i];
        cheapest =
            moment->snapshot != NULL && moment->effort < cheapest->effort ? moment : cheapest;
    }
    const int saving = arrivals->known_effort - cheapest->effort;
    for (int i = 0; i < MAX_RETRIES && saving > TICKS_PER_SECOND && pass->saving < saving / 2;
         i++) {
        try_from(pass, trial, best, cheapest);
    }
}

/// Works on one mark, and replaces `best` with any cheaper win. Returns false after the last.
static bool pass_step(Pass *pass, Trial *trial, Moment *best)
{
    if (pass->mark == pass->track.marks.count) {
        return false;
    }
    Arrivals *arrivals = &pass->arrivals[pass->mark];
    pass->saving = 0;
    for (int i = 0; i < MARK_MOMENTS; i++) {
        try_from(pass, trial, best, &arrivals->moments[i]);
    }
    retry_cheapest(pass, trial, best, arrivals);
    clear_arrivals(arrivals, trial);
    if (pass->mark % 2 == 0) {
        try_from(pass, trial, best, &pass->known);
    }
    trial_restore(trial, &pass->known);
    track_follow(&pass->track, trial, pass->mark++, 0, false);
    trial_save(trial, &pass->known);
    return true;
}

// Pruning.

static Prune prune_begin(Trial *trial, const Moment *start, const Moment *best)
{
    Prune prune = {.route = moment_route(best)};
    trial_restore(trial, start);
    trial_save(trial, &prune.known);
    return prune;
}

static void prune_end(Prune *prune, Trial *trial)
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

/// Works on one tick, and replaces `best` with any cheaper win. Returns false after the last.
static bool prune_step(Prune *prune, Trial *trial, Moment *best)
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

// The two stages in turn.

Tidy *tidy_create(const Trial *trial)
{
    Tidy *tidy = memory_alloc(1, sizeof *tidy);
    tidy->first_work = trial->work;
    return tidy;
}

void tidy_destroy(Tidy *tidy, Trial *trial)
{
    if (tidy != NULL) {
        pass_end(&tidy->pass, trial);
        prune_end(&tidy->prune, trial);
        free(tidy);
    }
}

bool tidy_step(Tidy *tidy, Trial *trial, const Moment *start, Moment *best)
{
    if (tidy->prune.route.items != NULL) {
        return prune_step(&tidy->prune, trial, best);
    }
    if (pass_step(&tidy->pass, trial, best)) {
        return true;
    }
    // The pass is over, or none has begun. Another follows for as long as they pay.
    pass_end(&tidy->pass, trial);
    const int saved = tidy->effort_before_pass - best->effort;
    tidy->idle_passes = saved > best->effort / 100 ? 0 : tidy->idle_passes + 1;
    if (tidy->passes < MAX_PASSES && trial->work - tidy->first_work < TIDY_WORK &&
        tidy->idle_passes < MAX_IDLE_PASSES) {
        tidy->pass = pass_begin(trial, start, best);
        tidy->effort_before_pass = best->effort;
        tidy->passes++;
    } else {
        tidy->prune = prune_begin(trial, start, best);
    }
    return true;
}
