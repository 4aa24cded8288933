// Reading the numbers in options' values.
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/window.h"
#include "cli/cli.h"

enum {
    MAX_SIDE = 8192,
};

/// Reads one finite number and the `follower` after it. Returns what is left, or NULL.
static const char *parse_number(const char *text, char follower, double *number)
{
    // strtod would also take "0x10", which here is two numbers.
    ShortText digits = {0};
    const size_t size = strspn(text, " +-.0123456789eE");
    if (size >= sizeof digits.chars ||
        text_compare_words((char[]){text[size], '\0'}, (char[]){follower, '\0'}) != 0) {
        return NULL;
    }
    memcpy(digits.chars, text, size);
    char *end = NULL;
    *number = strtod(digits.chars, &end);
    const bool is_number = end > digits.chars && end[strspn(end, " ")] == '\0';
    return is_number && isfinite(*number) ? text + size + 1 : NULL;
}

bool values_numbers(const char *text, char separator, double *numbers, int count)
{
    for (int i = 0; i < count && text != NULL; i++) {
        text = parse_number(text, (char)(i + 1 < count ? separator : '\0'), &numbers[i]);
    }
    return text != NULL;
}

bool values_ints(const char *text, char separator, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        double number = 0;
        text = parse_number(text, (char)(i + 1 < count ? separator : '\0'), &number);
        if (text == NULL || number != floor(number) || fabs(number) > INT_MAX) {
            return false;
        }
        numbers[i] = (int)number;
    }
    return true;
}

bool values_whole_option(const Arguments *arguments, int index, int min, int max, int *number)
{
    const char *text = command_option(arguments, index);
    if (text && (!values_ints(text, ',', number, 1) || *number < min || *number > max)) {
        command_misused(arguments->command, "%s needs a whole number from %d to %d, not \"%s\"",
                        arguments->command->options[index].name, min, max, text);
        return false;
    }
    return true;
}

bool values_size_option(const Arguments *arguments, int index, Size *size)
{
    const char *text = command_option(arguments, index);
    int sides[2] = {WINDOW_WIDTH, WINDOW_HEIGHT};
    const bool parsed = !text || values_ints(text, 'x', sides, 2);
    if (!parsed || sides[0] < 1 || sides[0] > MAX_SIDE || sides[1] < 1 || sides[1] > MAX_SIDE) {
        command_misused(arguments->command,
                        "--size needs WxH such as 1280x720, each from 1 to %d, not \"%s\"",
                        MAX_SIDE, text);
        return false;
    }
    *size = (Size){sides[0], sides[1]};
    return true;
}
