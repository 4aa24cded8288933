// The inputs of a run, tick by tick, and the checks that tell whether it still plays the same.
#pragma once

#include "game/game.h"

enum {
    REPLAY_MAX_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND,
};

/// The same input for some ticks in a row.
typedef struct ReplayRun {
    int ticks; ///< At least 1.
    Input input;
} ReplayRun;

/// All zeroes is an empty replay.
typedef struct Replay {
    int rules; ///< Its edition, or 0 if it names none: see replay_edition.
    ARRAY(ReplayRun) runs;
    int tick_count;
    bool has_level_hash; ///< A recorded replay has this and the checks; a typed one has neither.
    Hash level_hash;
    ARRAY(uint16_t) checks; ///< The low bits of game_hash after each tick.
} Replay;

/// Returns an empty recording of `game`, with room for some minutes of play.
Replay replay_begin(const Game *game);
void replay_destroy(Replay *replay);

/// The rules that it plays by, whatever the map asks for. With no number they are the first
/// release's, which wrote none.
const Edition *replay_edition(const Replay *replay);

/// Whether it was recorded on a level that plays differently from `level`.
bool replay_is_of_other_level(const Replay *replay, const Level *level);

/// Adds `ticks` of `input`, with no checks. Returns false if that would pass REPLAY_MAX_TICKS.
bool replay_append(Replay *replay, Input input, int ticks);

/// Steps the game and records the tick. Returns false, having only stepped, if the replay is full.
bool replay_record(Replay *replay, Game *game, Input input);

/// Returns a recording of the first `ticks` of `replay`, played on a `game` that has just been
/// created. This gives a typed replay its checks.
Replay replay_record_again(Game *game, const Replay *replay, int ticks);

/// Does lantern_amend_aim, and records the last tick again with that aim, unless the replay is
/// full.
void replay_amend_aim(Replay *replay, Game *game, double aim);

/// A place in a replay. Start with `(Playback){.replay = &replay}`.
typedef struct Playback {
    const Replay *replay;
    int tick, run, ticks_into_run;
} Playback;

typedef enum PlaybackResult {
    PLAYBACK_STEPPED,
    PLAYBACK_ENDED,    ///< No step was made: the inputs ran out, or the game is won.
    PLAYBACK_DIVERGED, ///< A step was made, and the game differs from the recording.
} PlaybackResult;

/// Steps the game with the next input, and compares it with the recording if there is one.
PlaybackResult replay_step(Playback *playback, Game *game);
