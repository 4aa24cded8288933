// Describes a number that a map may set, so that one table serves the loader, the docs and the
// defaults.
#pragma once

#include <stddef.h>

#include "base/hash.h"

typedef struct Field {
    const char *name; ///< Its key in a map.
    size_t offset;    ///< Of a double, in the struct that the table describes.
    double initial, min, max;
    const char *help;
} Field;

static inline double field_get(const Field *field, const void *owner)
{
    return *(const double *)((const char *)owner + field->offset);
}

static inline void field_set(const Field *field, void *owner, double value)
{
    *(double *)((char *)owner + field->offset) = value;
}

/// Covers the name and value of each field that is not at its default.
Hash field_hash(Hash hash, const Field *fields, int count, const void *owner);
