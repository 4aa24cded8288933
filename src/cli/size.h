// The --size option of the commands that draw.
#pragma once

#include "cli/command.h"
#include "render/view.h"

#define SIZE_OPTION                                                                                \
    {                                                                                              \
        "--size", "WxH", .help = "in pixels (default: 1280x720)"                                   \
    }

/// Reads the option at `index`, or gives the default. If it is wrong, says so and returns false.
bool size_from_option(const Arguments *arguments, int index, Size *size);
