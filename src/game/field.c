#include "game/field.h"

Hash field_hash(Hash hash, const Field *fields, int count, const void *owner)
{
    for (const Field *field = fields; field < fields + count; field++) {
        const double value = field_get(field, owner);
        if (value != field->initial) {
            for (const char *letter = field->name; *letter != '\0'; letter++) {
                hash = hash_int(hash, *letter);
            }
            hash = hash_real(hash, value);
        }
    }
    return hash;
}
