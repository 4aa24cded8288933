#include "editor/model/geometry.h"

#include <assert.h>
#include <string.h>

#include "base/trig.h"
#include "editor/model/record.h"
#include "game/entity.h"

static const double ANGLE_STEP = 5.0;
static const double LENGTH_STEP = 0.5;
static const double AIM_DISTANCE = 2.0; // From the entity to its handle, unless the range is short.
static const double SPREAD_DISTANCE = 4.0; // The same.

static const struct {
    const char *name;
    const char *key; ///< An entity that has this key has the handle.
} HANDLES[HANDLE_COUNT] = {
    [HANDLE_RANGE] = {"range", "range"},    [HANDLE_AIM] = {"aim", "aim"},
    [HANDLE_SPREAD] = {"spread", "spread"}, [HANDLE_RAIL] = {"rail", "dx"},
    [HANDLE_SIZE] = {"size", "width"},      [HANDLE_RADIUS] = {"radius", "radius"},
};

static const Field *field_named(const EntitySpec *spec, const char *key)
{
    for (int i = 0; i < spec->type->field_count; i++) {
        if (strcmp(spec->type->fields[i].name, key) == 0) {
            return &spec->type->fields[i];
        }
    }
    return NULL;
}

/// 0 for a key that its type lacks.
static double get(const EntitySpec *spec, const char *key)
{
    const Field *field = field_named(spec, key);
    return field != NULL ? field_get(field, spec->settings) : 0;
}

/// Does nothing for a key that its type lacks.
static void set(EntitySpec *spec, const char *key, double value)
{
    const Field *field = field_named(spec, key);
    if (field != NULL) {
        // Rounded, so that the file says 0.3 and not 0.30000000000000004. Adding 0 turns -0 to 0.
        const double tidy = round(value * 1e9) / 1e9 + 0.0;
        field_set(field, spec->settings, real_clamp(tidy, field->min, field->max));
    }
}

CellRange geometry_footprint(const EntitySpec *spec)
{
    const int width = int_max(real_ceil(get(spec, "width")), 1);
    const int height = int_max(real_ceil(get(spec, "height")), 1);
    return (CellRange){spec->cell, {spec->cell.x + width - 1, spec->cell.y + height - 1}};
}

/// A mirrored fan swings the other way, which is the same swing half a period later. One that
/// turns round and round always turns clockwise, so only its starting angle can be mirrored.
static void mirror_sweep(EntitySpec *spec)
{
    const double sweep = get(spec, "sweep");
    const double offset = get(spec, "offset");
    if (sweep > 0) {
        set(spec, "offset", fmod(sweep == 180 ? 1 - offset : offset + 0.5, 1));
    }
}

void geometry_mirror(EntitySpec *spec, CellRange region, Flip flip)
{
    // An entity's cell is the top left of its footprint, so it is found again after the flip.
    const CellRange footprint = geometry_footprint(spec);
    const Cell first = geometry_mirror_cell(footprint.min, region, flip);
    const Cell last = geometry_mirror_cell(footprint.max, region, flip);
    spec->cell = (Cell){int_min(first.x, last.x), int_min(first.y, last.y)};

    const char *along = flip == FLIP_LEFT_RIGHT ? "dx" : "dy";
    set(spec, along, -get(spec, along));
    set(spec, "aim", trig_wrap((flip == FLIP_LEFT_RIGHT ? 180 : 0) - get(spec, "aim")));
    mirror_sweep(spec);
    if (flip == FLIP_LEFT_RIGHT) {
        set(spec, "flip", 1 - get(spec, "flip"));
    }
}

const char *geometry_handle_name(HandleId handle)
{
    return HANDLES[handle].name;
}

/// A type with a width but no height is a deck, which lies in the top of its tiles.
static Box body_of(const EntitySpec *spec)
{
    const CellRange cells = geometry_footprint(spec);
    Box body = cell_range_box(cells);
    if (field_named(spec, "width") != NULL && field_named(spec, "height") == NULL) {
        body.max.y = body.min.y + PLATFORM_THICKNESS;
    }
    return body;
}

static Vec2 polar(double degrees, double length)
{
    return vec2_scale(trig_direction(degrees), length);
}

bool geometry_handle_place(const EntitySpec *spec, HandleId handle, Vec2 *place)
{
    const Box body = body_of(spec);
    const double aim = get(spec, "aim");
    const double range = get(spec, "range");
    const Vec2 from_centre[HANDLE_COUNT] = {
        [HANDLE_RANGE] = polar(aim, range),
        [HANDLE_AIM] = polar(aim, real_min(AIM_DISTANCE, 0.6 * range)),
        [HANDLE_SPREAD] = polar(aim + get(spec, "spread") / 2, real_min(SPREAD_DISTANCE, range)),
        [HANDLE_RAIL] = {get(spec, "dx"), get(spec, "dy")},
        [HANDLE_SIZE] = box_half_size(body),
        [HANDLE_RADIUS] = {get(spec, "radius"), 0},
    };
    *place = vec2_add(box_centre(body), from_centre[handle]);
    return field_named(spec, HANDLES[handle].key) != NULL;
}

static double snapped(double value, double step)
{
    return step * round(value / step);
}

static void move_handle(EntitySpec *spec, HandleId handle, Vec2 point)
{
    const Vec2 offset = vec2_sub(point, box_centre(body_of(spec)));
    const double angle = trig_wrap(snapped(trig_angle(offset), ANGLE_STEP));
    const double length = snapped(vec2_length(offset), LENGTH_STEP);
    switch (handle) {
    case HANDLE_RANGE:
        set(spec, "range", length);
        set(spec, "aim", angle);
        break;
    case HANDLE_AIM:
        set(spec, "aim", angle);
        break;
    case HANDLE_SPREAD:
        set(spec, "spread",
            snapped(2 * fabs(trig_turn(get(spec, "aim"), trig_angle(offset))), ANGLE_STEP));
        break;
    case HANDLE_RAIL:
        set(spec, "dx", snapped(offset.x, LENGTH_STEP));
        set(spec, "dy", snapped(offset.y, LENGTH_STEP));
        break;
    case HANDLE_SIZE:
        set(spec, "width", round(point.x - spec->cell.x));
        set(spec, "height", round(point.y - spec->cell.y));
        break;
    default:
        assert(handle == HANDLE_RADIUS);
        set(spec, "radius", length);
    }
}

void edit_drag_handle(Document *document, int entity, HandleId handle, Vec2 point)
{
    assert(entity >= 0 && entity < document->level.entities.count);
    EntitySpec spec = document->level.entities.items[entity];
    move_handle(&spec, handle, point);
    record_replace_entity(document, entity, spec);
    record_end_command(document);
}
