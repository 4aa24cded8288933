// The test of slack. A slip counts as forgiven if the rest of the replay still wins, or if the
// solver can find a win from shortly after it.
#include <stdlib.h>

#include "solver/search.h"

enum {
    REACTION_TICKS = 6,    ///< The replay goes on this long after a slip before the solver may act.
    RESCUE_WORK = 1000000, ///< What the solver may spend on one slip.
};

struct Slack {
    SolverRules rules;
    int ticks;
    ARRAY(Input) inputs;
    Track track;
    ARRAY(Slip) slips;
    ARRAY(Slip) failures;
    int tried;
    Game *game;     ///< On the replay, just before the earliest tick that the next slip may change.
    Solver *rescue; ///< Of the slip that is being tried, or NULL.
};

/// The ticks from `first` to just before `end`.
typedef struct Span {
    int first, end;
} Span;

static void list_slips(Slack *slack, const Game *game, Buttons held)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        for (int side = -1; side <= 1 && (held ^ game->held) >> button & 1; side += 2) {
            ARRAY_PUSH(slack->slips, (Slip){game->tick, button, held >> button & 1,
                                            side * slack->ticks, game->player.body.position});
        }
    }
}

Slack *slack_create(const Level *level, const Replay *replay, SolverRules rules, int ticks)
{
    Slack *slack = memory_alloc(1, sizeof *slack);
    *slack =
        (Slack){.rules = rules, .ticks = ticks, .game = game_create(level, replay_edition(replay))};
    Game *game = game_create(level, replay_edition(replay));
    for (int run = 0; run < replay->runs.count; run++) {
        const Input input = replay->runs.items[run].input;
        for (int i = 0; i < replay->runs.items[run].ticks && !game->won; i++) {
            list_slips(slack, game, input.held);
            track_extend(&slack->track, game, rules, input.held & ~(Buttons)BUTTON_RETRY);
            ARRAY_PUSH(slack->inputs, input);
            game_step(game, input);
        }
    }
    game_destroy(game);
    return slack;
}

void slack_destroy(Slack *slack)
{
    solver_destroy(slack->rescue);
    game_destroy(slack->game);
    track_destroy(&slack->track);
    free(slack->inputs.items);
    free(slack->slips.items);
    free(slack->failures.items);
    free(slack);
}

static bool is_held(const Slack *slack, const Slip *slip, int tick)
{
    return tick >= 0 && tick < slack->inputs.count &&
           slack->inputs.items[tick].held >> slip->button & 1;
}

/// The ticks that the slip moves over. One that would reach the button's next change pushes it
/// along instead, so that a short tap is moved and not lost: `pushed` is then the ticks for that.
static Span moved_span(const Slack *slack, const Slip *slip, Span *pushed)
{
    const int side = slip->shift > 0 ? 1 : -1;
    const int near = slip->shift > 0 ? slip->tick : slip->tick - 1;
    const bool value = is_held(slack, slip, near);
    int length = 0;
    while (length <= slack->ticks && is_held(slack, slip, near + side * length) == value) {
        length++;
    }
    const int tick = slip->tick + slip->shift;
    const int far = tick + side * length;
    *pushed = length > slack->ticks ? (Span){0} : (Span){int_min(tick, far), int_max(tick, far)};
    return (Span){int_min(slip->tick, tick), int_max(slip->tick, tick)};
}

static bool span_holds(Span span, int tick)
{
    return tick >= span.first && tick < span.end;
}

/// Plays the replay with the slip in it, until the trial ends or the game is at tick `end`.
static void play_slip(const Slack *slack, const Slip *slip, Trial *trial, int end)
{
    Span pushed;
    const Span moved = moved_span(slack, slip, &pushed);
    const bool is_down_in_moved = slip->is_press == (slip->shift < 0);
    const Buttons button = 1U << slip->button;
    while (trial->game->tick < end && !trial_has_ended(trial)) {
        const int tick = trial->game->tick;
        Input input = slack->inputs.items[int_min(tick, slack->inputs.count - 1)];
        if (span_holds(moved, tick) || span_holds(pushed, tick)) {
            const bool is_down = span_holds(moved, tick) == is_down_in_moved;
            input.held = is_down ? input.held | button : input.held & ~button;
        }
        game_step(trial->game, input);
    }
}

static void finish_slip(Slack *slack, bool has_won)
{
    if (!has_won) {
        ARRAY_PUSH(slack->failures, slack->slips.items[slack->tried]);
    }
    slack->tried++;
    solver_destroy(slack->rescue);
    slack->rescue = NULL;
}

static void try_slip(Slack *slack, const Slip *slip)
{
    while (slack->game->tick < slip->tick - 2 * slack->ticks) {
        game_step(slack->game, slack->inputs.items[slack->game->tick]);
    }
    Trial trial = trial_create(slack->game, slack->rules);
    play_slip(slack, slip, &trial, slip->tick + int_max(slip->shift, 0) + REACTION_TICKS);
    if (!trial_has_ended(&trial)) {
        slack->rescue = solver_create(trial.game, slack->rules);
        solver_hint(slack->rescue, &slack->track);
        play_slip(slack, slip, &trial, slack->inputs.count + slack->ticks);
    }
    if (trial_is_won(&trial) || slack->rescue == NULL) {
        finish_slip(slack, trial_is_won(&trial));
    }
    trial_destroy(&trial);
}

bool slack_advance(Slack *slack, int work)
{
    if (slack->rescue != NULL) {
        const bool has_won = solver_advance(slack->rescue, work) != SOLVER_SEARCHING;
        if (has_won || solver_progress(slack->rescue).work >= RESCUE_WORK) {
            finish_slip(slack, has_won);
        }
    } else if (slack->tried < slack->slips.count) {
        try_slip(slack, &slack->slips.items[slack->tried]);
    }
    return slack->tried < slack->slips.count;
}

SlackProgress slack_progress(const Slack *slack)
{
    return (SlackProgress){slack->tried, slack->slips.count, slack->failures.items,
                           slack->failures.count};
}
