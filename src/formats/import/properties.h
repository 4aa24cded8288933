// The named values that other editors attach to a map, a layer, a tile or an object. Names are
// compared by names_match.
#pragma once

#include "formats/json.h"
#include "game/tile.h"

/// A value is kept as text, such as "true" or "1.5", which is how old and XML files have it.
typedef struct Property {
    char *name, *value;
} Property;

typedef ARRAY(Property) Properties;

/// Replaces any property with a matching name, so set a template's before the object's own.
void properties_set(Properties *properties, const char *name, const char *value);

/// The same from JSON. Null sets nothing. A list or an object sets an empty text, so that the
/// importer says that it cannot use it.
void properties_set_json(Properties *properties, const char *name, const JsonValue *value);

/// Returns the value of the property with a matching name, or NULL.
const char *properties_get(const Properties *properties, const char *name);

/// Whether it is "true" or "1".
bool property_is_true(const Property *property);

/// Whether `solid`, `collide` or `collides` is true.
bool properties_mean_solid(const Properties *properties);

/// Whether one of those is false.
bool properties_deny_solid(const Properties *properties);

/// What a tile is made of, going by its class, which may be NULL, or else by the name of a true
/// property or the value of any other. By default, rock.
Tile properties_terrain(const Properties *properties, const char *class_name);

void properties_destroy(Properties *properties);
