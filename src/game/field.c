#include "game/field.h"

void field_set_defaults(const Field *fields, int count, void *owner)
{
    for (const Field *field = fields; field < fields + count; field++) {
        field_set(field, owner, field->initial);
    }
}

Hash field_hash(Hash hash, const Field *fields, int count, const void *owner, const void *usual)
{
    for (const Field *field = fields; field < fields + count; field++) {
        const double value = field_get(field, owner);
        if (value != field_get(field, usual)) {
            hash = hash_real(hash_text(hash, field->name), value);
        }
    }
    return hash;
}
