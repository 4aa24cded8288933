#include "solver/tidy.h"

#include <stdlib.h>

#include "game/changes.h"
#include "solver/pilot.h"

enum {
    TRIES = 5,         ///< From each moment.
    FOLLOW_MARKS = 16, ///< How far one try follows the track.
    PILOT_MOVES = 4,
    AHEAD_MARKS = 8,
    MAX_RETRIES = 12,
    HEADING_MARKS = 10,
    MAX_BYTES = 192 << 20,
};

/// What a try may leave out of the track's buttons.
static const Buttons OMISSIONS[] = {
    BUTTON_SKILL | BUTTON_UP | BUTTON_DOWN,
    BUTTON_DASH | BUTTON_UP | BUTTON_DOWN,
    BUTTON_JUMP,
    BUTTON_NARROW | BUTTON_WIDEN,
    ~(Buttons)BUTTONS_SIDEWAYS,
};

Tidy tidy_begin(Trial *trial, const Moment *start, const Moment *best)
{
    Tidy tidy = {0};
    const Route route = moment_route(best);
    trial_restore(trial, start);
    trial_save(trial, &tidy.known);
    tidy.stations = memory_alloc((size_t)route.count / MARK_TICKS + 1, sizeof(Station));
    for (int i = 0; i < route.count; i++) {
        if (i % MARK_TICKS == 0) {
            tidy.stations[i / MARK_TICKS].known_effort = trial->effort;
        }
        track_extend(&tidy.track, trial->game, trial->rules, route.items[i]);
        trial_hold(trial, route.items[i], 1);
    }
    free(route.items);
    return tidy;
}

static void clear_station(Station *station, Trial *trial)
{
    for (int i = 0; i < STATION_MOMENTS; i++) {
        trial_forget(trial, &station->moments[i]);
    }
}

void tidy_end(Tidy *tidy, Trial *trial)
{
    for (int i = tidy->mark; i < tidy->track.marks.count; i++) {
        clear_station(&tidy->stations[i], trial);
    }
    trial_forget(trial, &tidy->known);
    track_destroy(&tidy->track);
    free(tidy->stations);
    *tidy = (Tidy){0};
}

/// Keeps the present at the mark that it is like, and returns that mark. Moments of different kinds
/// do not compete, since the cheapest may be one that cannot go on.
static int arrive(Tidy *tidy, Trial *trial, Moment *best)
{
    if (trial_is_won(trial) && trial->effort < best->effort) {
        trial_save(trial, best);
    }
    const int mark =
        trial_has_ended(trial) ? NO_MARK : track_match(&tidy->track, trial, tidy->mark + 1);
    if (mark != NO_MARK && trial->bytes < MAX_BYTES) {
        if (mark >= tidy->mark + AHEAD_MARKS && trial->game->player.body.grounded) {
            tidy->saving = int_max(tidy->saving, tidy->stations[mark].known_effort - trial->effort);
        }
        const Game *game = trial->game;
        const Hash kind = hash_int(
            hash_int(changes_hash(game, game->changes.count), real_floor(game->lantern.spread)),
            real_floor(game->player.body.position.x * 2));
        Moment *moment = &tidy->stations[mark].moments[kind % STATION_MOMENTS];
        if (moment->snapshot == NULL || trial->effort < moment->effort) {
            trial_save(trial, moment);
        }
    }
    return mark;
}

static void try_following(Tidy *tidy, Trial *trial, Moment *best, int mark, Buttons left_out,
                          bool steers)
{
    const int last_omission = trial_roll(trial, FOLLOW_MARKS);
    for (int i = 0; i < FOLLOW_MARKS && mark != NO_MARK; i++) {
        mark = track_follow(&tidy->track, trial, mark, i <= last_omission ? left_out : 0, steers);
        if (i % 2 == 1 || mark == NO_MARK) {
            arrive(tidy, trial, best);
        }
    }
}

static void try_piloting(Tidy *tidy, Trial *trial, Moment *best)
{
    const Track *track = &tidy->track;
    const int ahead = tidy->mark + 1 + trial_roll(trial, 3 * HEADING_MARKS);
    const Mark *aim = &track->marks.items[int_min(ahead, track->marks.count - 1)];
    Pilot pilot = pilot_create(trial);
    pilot.spread = trial_chance(trial, 30) ? aim->spread : trial->game->lantern.spread;
    int mark = NO_MARK;
    for (int i = trial_roll(trial, 2 * PILOT_MOVES); i >= 0 && !trial_has_ended(trial); i--) {
        pilot_move(&pilot, trial, vec2_sub(aim->position, trial->game->player.body.position));
        mark = arrive(tidy, trial, best);
    }
    try_following(tidy, trial, best, mark, 0, false);
}

static void try_from(Tidy *tidy, Trial *trial, Moment *best, const Moment *moment)
{
    for (int i = 0; i < TRIES && moment->snapshot != NULL; i++) {
        trial_restore(trial, moment);
        if (i < 2) {
            const Buttons left_out = i == 0 ? 0 : OMISSIONS[trial_roll(trial, COUNT_OF(OMISSIONS))];
            try_following(tidy, trial, best, tidy->mark, left_out, trial_chance(trial, 30));
        } else {
            try_piloting(tidy, trial, best);
        }
    }
}

/// A saving is lost unless it is carried on to the end, so it gets more tries where that is hard.
static void carry_on(Tidy *tidy, Trial *trial, Moment *best, const Station *station)
{
    const Moment *cheapest = &tidy->known;
    for (int i = 0; i < STATION_MOMENTS; i++) {
        const Moment *moment = &station->moments[i];
        cheapest =
            moment->snapshot != NULL && moment->effort < cheapest->effort ? moment : cheapest;
    }
    const int saving = station->known_effort - cheapest->effort;
    for (int i = 0; i < MAX_RETRIES && saving > TICKS_PER_SECOND && tidy->saving < saving / 2;
         i++) {
        try_from(tidy, trial, best, cheapest);
    }
}

bool tidy_step(Tidy *tidy, Trial *trial, Moment *best)
{
    if (tidy->mark == tidy->track.marks.count) {
        return false;
    }
    Station *station = &tidy->stations[tidy->mark];
    tidy->saving = 0;
    for (int i = 0; i < STATION_MOMENTS; i++) {
        try_from(tidy, trial, best, &station->moments[i]);
    }
    carry_on(tidy, trial, best, station);
    clear_station(station, trial);
    if (tidy->mark % 2 == 0) {
        try_from(tidy, trial, best, &tidy->known);
    }
    trial_restore(trial, &tidy->known);
    track_follow(&tidy->track, trial, tidy->mark++, 0, false);
    trial_save(trial, &tidy->known);
    return true;
}
