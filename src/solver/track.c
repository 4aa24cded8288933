// Joining a known route, and following it.
#include <stdlib.h>

#include "solver/search.h"

// In tiles, or in differences that matter as much as a tile.
#define MATCH_GAP 1.5
#define STRAY_GAP 2.5
#define DRIFT_TOLERANCE 0.15
#define LATER_MARK_WORTH 0.03
#define MOVER_NEARNESS 6.0

void track_destroy(Track *track)
{
    free(track->route.items);
    free(track->marks.items);
    *track = (Track){0};
}

static double gap_between(Vec2 a, Vec2 b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y);
}

static Mark mark_of(const Game *game, SolverRules rules)
{
    const Player *player = &game->player;
    Mark mark = {
        .world = hash_bits(guide_stage(game, rules), traits_destroyed(game)),
        .fallen_rock = traits_fallen_rock(game),
        .position = player->body.position,
        .velocity = player->body.velocity,
        .spread = game->lantern.spread,
        .has_dash = player->has_dash,
        .has_recoil = player->has_recoil,
        .is_aiming = game->lantern.held_ticks > 0,
    };
    double least = MOVER_NEARNESS;
    for (int i = 0; i < game->movers.count; i++) {
        const Vec2 centre = box_centre(game->movers.items[i].box);
        if (gap_between(centre, mark.position) < least) {
            least = gap_between(centre, mark.position);
            mark.mover = centre;
        }
    }
    return mark;
}

void track_extend(Track *track, const Game *game, SolverRules rules, Buttons held)
{
    if (track->route.count % MARK_TICKS == 0) {
        ARRAY_PUSH(track->marks, mark_of(game, rules));
    }
    ARRAY_PUSH(track->route, held);
}

/// How unlike the mark the present is. Each weight turns one kind of difference into tiles.
static double difference(const Mark *mark, const Mark *now)
{
    const int lacks = (mark->has_dash && !now->has_dash) + (mark->has_recoil && !now->has_recoil) +
                      (mark->is_aiming != now->is_aiming) + (mark->fallen_rock != now->fallen_rock);
    return gap_between(mark->position, now->position) +
           0.04 * gap_between(mark->velocity, now->velocity) + 0.6 * lacks +
           0.3 * real_min(gap_between(mark->mover, now->mover), 4) +
           0.4 * fabs(mark->spread - now->spread) / (mark->spread + now->spread);
}

int track_match(const Track *track, const Trial *trial, int first)
{
    const Mark now = mark_of(trial->game, trial->rules);
    int best = NO_MARK;
    double least = INFINITY;
    for (int i = first; i < track->marks.count; i++) {
        const Mark *mark = &track->marks.items[i];
        if (mark->world == now.world && fabs(mark->position.x - now.position.x) < MATCH_GAP) {
            const double gap = difference(mark, &now);
            if (gap < MATCH_GAP && gap - LATER_MARK_WORTH * i < least) {
                least = gap - LATER_MARK_WORTH * i;
                best = i;
            }
        }
    }
    return best;
}

/// Lets go of the run when ahead of the mark, and runs when behind it.
static Buttons steered(Buttons held, const Mark *mark, const Body *body)
{
    const double lag =
        mark->position.x - body->position.x + 0.08 * (mark->velocity.x - body->velocity.x);
    if (fabs(lag) < DRIFT_TOLERANCE || held & (BUTTON_SKILL | BUTTON_DASH)) {
        return held;
    }
    const Buttons away = lag > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return held & away ? held & ~away : held | (BUTTONS_SIDEWAYS & ~away);
}

int track_follow(const Track *track, Trial *trial, int mark, Buttons left_out, bool steers)
{
    const Body *body = &trial->game->player.body;
    const Body before = *body;
    for (int i = 0; i < MARK_TICKS; i++) {
        const Buttons held =
            track->route.items[int_min(mark * MARK_TICKS + i, track->route.count - 1)];
        const Buttons wanted = steers ? steered(held, &track->marks.items[mark], &before) : held;
        trial_hold(trial, wanted & ~left_out, 1);
    }
    const bool goes_on =
        mark + 1 < track->marks.count && !trial_has_ended(trial) &&
        gap_between(track->marks.items[mark + 1].position, body->position) < STRAY_GAP;
    return goes_on ? mark + 1 : NO_MARK;
}
