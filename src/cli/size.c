#include "cli/size.h"

#include "app/window.h"

enum {
    MAX_SIDE = 8192,
};

bool size_from_option(const Arguments *arguments, int index, Size *size)
{
    const char *text = command_option(arguments, index);
    int sides[2] = {WINDOW_WIDTH, WINDOW_HEIGHT};
    const bool parsed =
        !text || command_parse_ints(text, 'x', sides, 2) || command_parse_ints(text, 'X', sides, 2);
    if (!parsed || sides[0] < 1 || sides[0] > MAX_SIDE || sides[1] < 1 || sides[1] > MAX_SIDE) {
        command_misused(arguments->command,
                        "--size needs WxH such as 1280x720, each from 1 to %d, not \"%s\"",
                        MAX_SIDE, text);
        return false;
    }
    *size = (Size){sides[0], sides[1]};
    return true;
}
