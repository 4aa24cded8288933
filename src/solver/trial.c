#include "solver/trial.h"

#include <stdlib.h>

#include "game/snapshot.h"

enum {
    ENTITIES_PER_WORK = 16,

    // What a route is charged, in ticks that would be worth spending to avoid each of these.
    PRICE_OF_PRESS = 5,
    PRICE_OF_SHOT = 16,
    PRICE_OF_DASH = 12,
    PRICE_OF_LATE_AIM = 16, ///< The direction of a shot or a dash changes just as it is pressed.
    PRICE_OF_HURRY = 12,    ///< The buttons change twice within half a move.
    PRICE_OF_OPPOSITES = 4, ///< For each tick in which opposite directions are held.
};

/// Routes form a tree, in which each leg points to the one before it and is freed by its last user.
struct Leg {
    Leg *before;
    int users;
    int first_tick, tick_count;
    uint16_t held[];
};

static size_t leg_size(int tick_count)
{
    return sizeof(Leg) + (size_t)tick_count * sizeof(uint16_t);
}

static int leg_end(const Leg *leg)
{
    return leg != NULL ? leg->first_tick + leg->tick_count : 0;
}

static void leg_release(Trial *trial, Leg *leg)
{
    while (leg != NULL && --leg->users == 0) {
        Leg *before = leg->before;
        trial->bytes -= leg_size(leg->tick_count);
        free(leg);
        leg = before;
    }
}

Trial trial_create(const Game *game, SolverRules rules)
{
    Trial trial = {.game = game_create(game->level, game->edition),
                   .rules = rules,
                   .first_deaths = game->deaths,
                   .steady_ticks = MOVE_TICKS};
    snapshot_copy(trial.game, game);
    return trial;
}

void trial_destroy(Trial *trial)
{
    leg_release(trial, trial->leg);
    game_destroy(trial->game);
    fan_destroy(&trial->view);
    free(trial->recent.items);
}

/// What changing the buttons to `held` adds to the effort.
static int price_of_change(const Trial *trial, Buttons held)
{
    const Buttons changed = held ^ trial->game->held;
    Buttons pressed = held & changed;
    int price =
        (pressed & BUTTON_SKILL ? PRICE_OF_SHOT : 0) + (pressed & BUTTON_DASH ? PRICE_OF_DASH : 0);
    price += price > 0 && changed & BUTTONS_DIRECTIONS ? PRICE_OF_LATE_AIM : 0;
    price += trial->steady_ticks < MOVE_TICKS / 2 ? PRICE_OF_HURRY : 0;
    for (; pressed != 0; pressed &= pressed - 1) {
        price += PRICE_OF_PRESS;
    }
    return price;
}

static bool has_opposites(Buttons held)
{
    const Buttons upright = BUTTON_UP | BUTTON_DOWN;
    return (held & BUTTONS_SIDEWAYS) == BUTTONS_SIDEWAYS || (held & upright) == upright;
}

void trial_hold(Trial *trial, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks && !trial_has_ended(trial); i++) {
        const bool tap_is_over =
            trial->rules.taps_only && trial->game->lantern.held_ticks >= LANTERN_TAP_TICKS;
        const Buttons held = buttons & ~trial->rules.banned & ~(tap_is_over ? BUTTON_SKILL : 0U);
        const bool changes = held != trial->game->held;
        trial->effort += changes ? 1 + price_of_change(trial, held) : 1;
        trial->effort += has_opposites(held) ? PRICE_OF_OPPOSITES : 0;
        trial->steady_ticks = changes ? 1 : trial->steady_ticks + 1;
        game_step(trial->game, (Input){.held = held});
        ARRAY_PUSH(trial->recent, held);
        trial->work += 1 + trial->game->entities.count / ENTITIES_PER_WORK;
        trial->is_out_of_time =
            trial->rules.is_out_of_time != NULL && trial->rules.is_out_of_time(trial->rules.clock);
    }
}

bool trial_has_ended(const Trial *trial)
{
    return trial->game->won || trial->game->deaths > trial->first_deaths || trial->is_out_of_time;
}

bool trial_is_won(const Trial *trial)
{
    const Game *game = trial->game;
    return game->won &&
           (!trial->rules.needs_embers ||
            ember_count_taken(game) == level_count_entities(game->level, &ENTITY_EMBER));
}

/// Turns the recent ticks into the trial's last leg.
static void close_leg(Trial *trial)
{
    const int count = trial->recent.count;
    Leg *leg = memory_alloc(leg_size(count), 1);
    *leg = (Leg){trial->leg, 1, leg_end(trial->leg), count};
    for (int i = 0; i < count; i++) {
        leg->held[i] = (uint16_t)trial->recent.items[i];
    }
    trial->bytes += leg_size(count);
    trial->leg = leg;
    trial->recent.count = 0;
}

void trial_save(Trial *trial, Moment *moment)
{
    if (trial->recent.count > 0 || trial->leg == NULL) {
        close_leg(trial);
    }
    trial->leg->users++;
    const size_t size = snapshot_size(trial->game);
    const Moment saved = {memory_alloc(size, 1), size, trial->leg, trial->effort,
                          trial->steady_ticks};
    snapshot_save(trial->game, saved.snapshot);
    trial->bytes += size;
    trial_forget(trial, moment);
    *moment = saved;
}

void trial_restore(Trial *trial, const Moment *moment)
{
    snapshot_restore(trial->game, moment->snapshot);
    moment->leg->users++;
    leg_release(trial, trial->leg);
    trial->leg = moment->leg;
    trial->recent.count = 0;
    trial->effort = moment->effort;
    trial->steady_ticks = moment->steady_ticks;
    trial->work++;
}

void trial_forget(Trial *trial, Moment *moment)
{
    leg_release(trial, moment->leg);
    trial->bytes -= moment->size;
    free(moment->snapshot);
    *moment = (Moment){0};
}

Route moment_route(const Moment *moment)
{
    const int count = leg_end(moment->leg);
    const Route route = {memory_alloc((size_t)count + 1, sizeof(Buttons)), count, count + 1};
    for (const Leg *leg = moment->leg; leg != NULL; leg = leg->before) {
        for (int i = 0; i < leg->tick_count; i++) {
            route.items[leg->first_tick + i] = leg->held[i];
        }
    }
    return route;
}
