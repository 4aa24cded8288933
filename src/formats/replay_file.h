// Replays as the JSON files that docs/commands.md describes.
#pragma once

#include "base/report.h"
#include "game/replay.h"

enum {
    REPLAY_FILE_VERSION = 1,
};

/// Returns the button that replays and hints call `word`, in any letter case, or 0.
Buttons replay_file_button(const char *word);

/// Reads a replay, and adds all of its problems to `report`. Unless one is an error, fills
/// `replay` and returns true. Release the replay with replay_destroy.
bool replay_file_load(Replay *replay, const char *path, Report *report);

/// Returns what the file would hold. Release it with `free(text.items)`.
TextBuffer replay_file_text(const Replay *replay);

/// Writes the whole replay, or leaves the file as it was and reports why.
bool replay_file_save(const Replay *replay, const char *path, Report *report);

/// Reports that `playback`, read from `path`, has just diverged on `level`: the tick, and whether
/// the map or the rules are to blame.
void replay_file_report_divergence(const Playback *playback, const Level *level, const char *path,
                                   Report *report);
