// The command line.
#pragma once

#include "cli/command.h"

/// Runs the command that `count` words ask for. They do not include the program's name.
Status cli_run(int count, const char *const *words);
