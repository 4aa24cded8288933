// Counts things by name, for a message such as `"Mob" (3), "Chest"`.
#pragma once

#include "base/text.h"

enum {
    TALLY_MAX_NAMES = 12,
};

/// All zeroes is an empty one. The names must outlive it.
typedef struct Tally {
    const char *names[TALLY_MAX_NAMES];
    int counts[TALLY_MAX_NAMES];
    int name_count, total;
} Tally;

void tally_add(Tally *tally, const char *name);

/// How often the name was added, or 0 if it came after the first TALLY_MAX_NAMES.
int tally_count(const Tally *tally, const char *name);

/// By value, to use within one statement.
typedef struct TallyText {
    char chars[(TALLY_MAX_NAMES + 1) * (sizeof(ShortText) + 16)];
} TallyText;

TallyText tally_text(const Tally *tally);

/// The ending of a noun after this number.
static inline const char *tally_plural(int count)
{
    return count == 1 ? "" : "s";
}
