// The getters that the parts of the LDtk reader share. Each reports a bad value as json.h's do, and
// returns a harmless one in its place.
#pragma once

#include "formats/import/draft.h"

enum {
    LDTK_MAX_PIXELS = 1 << 24,
    LDTK_DEFINITION_STEPS = 64, ///< What looking at one costs in draft_spend.
};

/// How a layer lies in its level.
typedef struct LdtkGrid {
    int size;    ///< Of a cell, in pixels.
    Vec2 offset; ///< In pixels.
} LdtkGrid;

/// Like json_get, but LDtk writes null for what is absent.
const JsonValue *ldtk_member(const JsonValue *object, const char *key);

/// Returns the member's text, or "".
const char *ldtk_text(const JsonValue *object, const char *key);

/// Reads a member that must be there.
int ldtk_int(Json *json, const JsonValue *object, const char *key, int min);

/// Reads the members `x` and `y`. One that is absent is 0.
Vec2 ldtk_pixels(Json *json, const JsonValue *object, const char *x, const char *y);

/// Reads a list of two numbers. If it is absent they are 0.
Vec2 ldtk_pair(Json *json, const JsonValue *value, const char *what);

LdtkGrid ldtk_grid(Json *json, const JsonValue *layer);
bool ldtk_has_type(const JsonValue *layer, const char *type);

// The project's definitions may be in another file than the level, or missing. So these report
// nothing, and take NULL.

/// Returns the item of `list` whose member `key` equals `wanted`, a number or a text, or NULL.
const JsonValue *ldtk_find(Draft *draft, const JsonValue *list, const char *key,
                           const JsonValue *wanted);

/// Finds the definition of a layer's instance in the project's "defs".
const JsonValue *ldtk_layer_definition(Draft *draft, const JsonValue *definitions,
                                       const JsonValue *layer);

/// Returns the member if it is a number from `min` to `max`, and else `otherwise`.
double ldtk_defined(const JsonValue *definition, const char *key, double min, double max,
                    double otherwise);
