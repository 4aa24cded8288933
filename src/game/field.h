// Describes a number that a map may set, so that one table serves the loader, the docs and the
// defaults.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Field {
    const char *name; ///< Its key in a map.
    size_t offset;    ///< Of a double, in the struct that the table describes.
    double initial, min, max;
    const char *help;
    bool is_whole; ///< It takes no fraction.
} Field;

/// A row for the member `name` of `Owner`: its default, its bounds and its help follow.
// clang-format off
#define FIELD(Owner, name, initial, min, max, help) \
    {#name, offsetof(Owner, name), initial, min, max, help, false}
#define WHOLE_FIELD(Owner, name, initial, min, max, help) \
    {#name, offsetof(Owner, name), initial, min, max, help, true}
// clang-format on

static inline double field_get(const Field *field, const void *owner)
{
    return *(const double *)((const char *)owner + field->offset);
}

static inline void field_set(const Field *field, void *owner, double value)
{
    *(double *)((char *)owner + field->offset) = value;
}
