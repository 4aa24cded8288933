// Most changes to bytes only break the syntax. These keep it, and so reach the rules behind it.
#include <string.h>

#include "base/scalar.h"
#include "fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const char *const VALUES[] = {
    "0",          "1",        "2",         "3",         "4",          "7",           "8",
    "16",         "32",       "60",        "90",        "180",        "360",         "1000",
    "4097",       "-1",       "-8",        "-360",      "0.1",        "0.5",         "0.999999",
    "1e-9",       "1e-320",   "1e6",       "-1e6",      "1e9",        "-1e9",        "1e308",
    "-1e308",     "16777216", "-16777216", "268435455", "2147483647", "-2147483648", "3758096386",
    "4294967295", "null",     "true",      "\"1\"",     "[]",         "{}",          "[0]",
};

typedef struct Span {
    size_t start, end;
} Span;

/// The first run of bytes from `set` that ends after `at`. It is empty if there is none.
static Span find_run(const uint8_t *data, size_t size, size_t at, const char *set)
{
    while (at < size && strchr(set, data[at]) == NULL) {
        at++;
    }
    Span run = {at, at};
    while (run.start > 0 && strchr(set, data[run.start - 1]) != NULL) {
        run.start--;
    }
    while (run.end < size && strchr(set, data[run.end]) != NULL) {
        run.end++;
    }
    return run;
}

/// libFuzzer finds this by its name. Half of the time, it puts another value in a number's place.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    const char *value = VALUES[seed / 2 % COUNT_OF(VALUES)];
    const size_t length = strlen(value);
    if (seed % 2 == 0 || size == 0 || size + length > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    const Span old = find_run(data, size, seed / 2 / COUNT_OF(VALUES) % size, "0123456789-");
    memmove(data + old.start + length, data + old.end, size - old.end);
    for (size_t i = 0; i < length; i++) {
        data[old.start + i] = (uint8_t)value[i];
    }
    return size - (old.end - old.start) + length;
}
