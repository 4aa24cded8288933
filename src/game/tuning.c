#include "game/tuning.h"

#include <assert.h>

const Field TUNING_FIELDS[] = {
#define TUNING(name, first, second, min, max, help) FIELD(Tuning, name, second, min, max, help),
#include "game/tuning.inc"
#undef TUNING
};
const int TUNING_FIELD_COUNT = COUNT_OF(TUNING_FIELDS);

// clang-format off
static const Edition EDITIONS[EDITION_NEWEST] = {
    {1, HASH_FIRST_RELEASE, {
#define TUNING(name, first, ...) .name = (first),
#include "game/tuning.inc"
#undef TUNING
    }},
    {2, HASH_ALL_STATE, {
#define TUNING(name, first, second, ...) .name = (second),
#include "game/tuning.inc"
#undef TUNING
    }},
};
// clang-format on

const Edition *edition_numbered(int number)
{
    assert(number >= 1 && number <= EDITION_NEWEST);
    return &EDITIONS[number - 1];
}

Tuning tuning_unset(void)
{
    Tuning tuning = {0};
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        field_set(&TUNING_FIELDS[i], &tuning, NAN);
    }
    return tuning;
}

Tuning tuning_resolve(const Edition *edition, const Tuning *overrides)
{
    Tuning tuning = edition->tuning;
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        const double value = field_get(&TUNING_FIELDS[i], overrides);
        if (!isnan(value)) {
            field_set(&TUNING_FIELDS[i], &tuning, value);
        }
    }
    return tuning;
}

int tuning_ticks(double seconds)
{
    return (int)(seconds * TICKS_PER_SECOND + 0.5);
}
