// What a command declares about itself. Its parsing, usage errors and help all come from that.
#pragma once

#include "base/report.h"
#include "formats/map_origin.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, ///< A bad file or a failed check.
    STATUS_USAGE = 2,
} Status;

enum {
    COMMAND_MAX_OPTIONS = 12, ///< Including the two of a command that takes a map.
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
    const char *summary; ///< One line, with a capital and no full stop.
    Option options[COMMAND_MAX_OPTIONS];
    bool takes_map; ///< So --solid and --level follow its own options.
    /// The caller prints `report` afterwards, and an error in it makes the status at least 1.
    Status (*run)(const Arguments *arguments, Report *report);
};

// Each is defined in the file of its name, and listed in cli.c.
extern const Command PLAY_COMMAND, CHECK_COMMAND, EDIT_COMMAND, IMPORT_COMMAND, INSPECT_COMMAND,
    REPLAY_COMMAND, SCREENSHOT_COMMAND, SOLVE_COMMAND, TIMEDEMO_COMMAND;

/// Returns the value of the option at `index` in the command's list, or NULL if it was not given.
/// An option that takes no value gives its own name.
static inline const char *command_option(const Arguments *arguments, int index)
{
    return arguments->values[index].count > 0 ? arguments->values[index].items[0] : NULL;
}

/// What --solid and --level were given, for a command that takes a map.
MapOptions command_map_options(const Arguments *arguments);

/// A command has failed if it reported an error.
static inline Status command_status(const Report *report)
{
    return report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
}

/// Prints the mistake and the command's usage on standard error, and returns STATUS_USAGE.
PRINTF_LIKE(2, 3) Status command_misused(const Command *command, const char *format, ...);

/// Sorts `count` words into operands and options, then runs the command or prints its help.
Status command_run(const Command *command, int count, const char *const *words);

/// Prints a line such as `fanlight replay MAP REPLAY [--trace]`.
void command_print_usage(const Command *command, FILE *stream);

/// Prints a line of help for each option, on standard output.
void command_print_options(const Command *command);

/// Whether --help or -h comes before any "--".
bool command_asks_for_help(int count, const char *const *words);
