// The numbers in options' values.
#pragma once

#include "cli/command.h"
#include "render/view.h"

/// Reads exactly `count` finite numbers with `separator` between them, as in "1280x720". The
/// separator may be in either letter case.
bool values_numbers(const char *text, char separator, double *numbers, int count);

/// The same for whole numbers that fit an int.
bool values_ints(const char *text, char separator, int *numbers, int count);

// The rest read the option at `index`. If it is wrong, they say so as command_misused does, and
// return false.

/// Leaves `number` as it is if the option was not given.
bool values_whole_option(const Arguments *arguments, int index, int min, int max, int *number);

#define VALUES_SIZE_OPTION                                                                         \
    {                                                                                              \
        "--size", "WxH", .help = "in pixels (default: 1280x720)"                                   \
    }

/// Gives the default if the option was not given.
bool values_size_option(const Arguments *arguments, int index, Size *size);
