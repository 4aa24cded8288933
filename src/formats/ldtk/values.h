// The getters that the parts of the LDtk reader share. Each reports a bad value as json.h's do, and
// returns a harmless one in its place.
#pragma once

#include "base/vec2.h"
#include "formats/json.h"

enum {
    LDTK_MAX_PIXELS = 1 << 24,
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
