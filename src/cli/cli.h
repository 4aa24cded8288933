// The command line. Each command is one file, which declares its operands and options in a Command.
// Its parsing, its usage errors and its help all come from that.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"
#include "render/view.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, ///< A bad file or a failed check.
    STATUS_USAGE = 2,
} Status;

enum {
    COMMAND_MAX_OPTIONS = 12, ///< Including the two that every command has.
};

typedef struct Option {
    const char *name;  ///< With its dashes, such as "--size".
    const char *value; ///< What help calls its value, such as "WxH", or NULL if it takes none.
    const char *help;
    bool required;
    bool repeats;
} Option;

typedef struct Command Command;
typedef ARRAY(const char *) Words;

/// A command line that fits its command's declaration.
typedef struct Arguments {
    const Command *command;
    Words operands;
    Words values[COMMAND_MAX_OPTIONS]; ///< For each option, what it was given, in order.
} Arguments;

struct Command {
    const char *name;     ///< NULL for playing, which needs none.
    const char *operands; ///< As help shows them, such as "MAP REPLAY".
    int min_operands, max_operands;
    const char *summary;                 ///< One line, with a capital and no full stop.
    Option options[COMMAND_MAX_OPTIONS]; ///< Its own, which --solid and --level follow.
    /// The caller prints `report` afterwards, and an error in it makes the status at least 1.
    Status (*run)(const Arguments *arguments, Report *report);
};

// Each is defined in the file of its name, and listed in cli.c.
extern const Command PLAY_COMMAND, CHECK_COMMAND, EDIT_COMMAND, IMPORT_COMMAND, INSPECT_COMMAND,
    REPLAY_COMMAND, SCREENSHOT_COMMAND, SOLVE_COMMAND, TIMEDEMO_COMMAND;

/// Runs the command that `count` words ask for. They do not include the program's name.
Status cli_run(int count, const char *const *words);

/// Returns the value of the option at `index` in the command's list, or NULL if it was not given.
/// An option that takes no value gives its own name.
static inline const char *command_option(const Arguments *arguments, int index)
{
    return arguments->values[index].count > 0 ? arguments->values[index].items[0] : NULL;
}

/// What --solid and --level were given.
MapOptions command_map_options(const Arguments *arguments);

/// A command has failed if it reported an error.
static inline Status command_status(const Report *report)
{
    return report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
}

/// Prints the mistake and the command's usage on standard error, and returns STATUS_USAGE.
PRINTF_LIKE(2, 3) Status command_misused(const Command *command, const char *format, ...);

// ---- The numbers in options' values ----

/// Reads exactly `count` finite numbers with `separator` between them, as in "1280x720". The
/// separator may be in either letter case.
bool values_numbers(const char *text, char separator, double *numbers, int count);

/// The same for whole numbers that fit an int.
bool values_ints(const char *text, char separator, int *numbers, int count);

// The next two read the option at `index`. If it is wrong, they say so as command_misused does, and
// return false.

/// Leaves `number` as it is if the option was not given.
bool values_whole_option(const Arguments *arguments, int index, int min, int max, int *number);

// clang-format off
#define VALUES_SIZE_OPTION {"--size", "WxH", .help = "in pixels (default: 1280x720)"}
// clang-format on

/// Gives the default if the option was not given.
bool values_size_option(const Arguments *arguments, int index, Size *size);

// ---- Output files ----

/// Whether the format that `own_ending` names can be written to `output`, for finding out before
/// any work has gone into it. It must be none of the map's files, the replay that the command
/// reads, or any file of Tiled's or LDtk's, and its ending must not name another format. `replay`
/// may be NULL.
bool output_is_safe(const char *output, const char *own_ending, const MapOrigin *map,
                    const char *replay, Report *report);
