#include "formats/tiled/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "base/trig.h"
#include "formats/import/names.h"
#include "formats/map_kind.h"
#include "formats/tiled/tiled.h"

enum {
    MAX_PIXELS = 1000000000,
    MAX_DEGREES = 1000000,
    MAX_LINKS = 1000,
    QUARTER_EDGES = 6, ///< In a quarter of an ellipse.

    // The flips of an id, once they are shifted down.
    FLIP_SHIFT = 29,
    FLIP_DIAGONAL = 1,
    FLIP_VERTICAL = 2,
    FLIP_HORIZONTAL = 4,

    // What each costs in draft_spend.
    BYTE_STEPS = 4,
    POINT_STEPS = 16,
};

int64_t tiled_object_steps(const DraftLayer *layer)
{
    return TILED_OBJECT_STEPS + 8 * (int64_t)strlen(layer->name);
}

Vec2 tiled_in_tiles(const Reader *reader, Vec2 pixels)
{
    const double limit = 2.0 * DRAFT_MAX_COORDINATE;
    return vec2(real_clamp(pixels.x / reader->tile_size.x, -limit, limit),
                real_clamp(pixels.y / reader->tile_size.y, -limit, limit));
}

Vec2 tiled_pair(Json *json, const JsonValue *object, const char *x, const char *y, Vec2 otherwise)
{
    json_number(json, json_get(object, x), x, -MAX_PIXELS, MAX_PIXELS, &otherwise.x);
    json_number(json, json_get(object, y), y, -MAX_PIXELS, MAX_PIXELS, &otherwise.y);
    return otherwise;
}

const char *tiled_text(Json *json, const JsonValue *object, const char *key)
{
    const JsonValue *value = json_get(object, key);
    const char *text = cJSON_IsNull(value) ? NULL : json_string(json, value, key);
    return text != NULL && text[0] != '\0' ? text : NULL;
}

bool tiled_is_word(const char *text, const char *word)
{
    return text != NULL && text_compare_words(text, word) == 0;
}

const char *tiled_class(Json *json, const JsonValue *object)
{
    const char *name = tiled_text(json, object, "class");
    return name != NULL ? name : tiled_text(json, object, "type");
}

void tiled_properties(Reader *reader, Json *json, const JsonValue *list, Properties *properties)
{
    JSON_FOR_EACH (item, list) {
        // Before Tiled 1.2 they were the members of an object.
        const bool is_member = item->string != NULL;
        const char *name = is_member ? item->string : tiled_text(json, item, "name");
        const JsonValue *value = is_member ? item : json_get(item, "value");
        if (name != NULL &&
            draft_spend_on_property(reader->draft, properties, name, cJSON_GetStringValue(value))) {
            properties_set_json(properties, name, value);
        }
    }
}

void tiled_inherit(Reader *reader, const Properties *from, Properties *properties)
{
    for (int i = 0; i < from->count; i++) {
        const Property property = from->items[i];
        if (!draft_spend_on_property(reader->draft, properties, property.name, property.value)) {
            return;
        }
        properties_set(properties, property.name, property.value);
    }
}

bool tiled_take_object_flag(Properties *properties)
{
    for (int i = 0; i < properties->count; i++) {
        const Property property = properties->items[i];
        if (names_match(property.name, "always_object")) {
            const bool is_true = property_is_true(&property);
            free(property.name);
            free(property.value);
            properties->items[i] = properties->items[--properties->count];
            return is_true;
        }
    }
    return false;
}

// Ids and their flips.

bool tiled_id_read(Json *json, const JsonValue *value, uint32_t *id)
{
    double number = 0;
    if (!json_number(json, value, "a tile's id", 0, UINT32_MAX, &number)) {
        return false;
    }
    *id = (uint32_t)number;
    if (*id != number) {
        json_error(json, value, "a tile's id must be a whole number, not %.15g", number);
    }
    return *id == number;
}

bool tiled_id_is_blank(uint32_t id)
{
    return (id & TILED_ID_MASK) == 0;
}

int tiled_id_flips(uint32_t id)
{
    return (int)(id >> FLIP_SHIFT);
}

bool tiled_id_swaps_axes(uint32_t id)
{
    return tiled_id_flips(id) & FLIP_DIAGONAL;
}

Vec2 tiled_id_flip_point(Vec2 point, uint32_t id)
{
    const int flips = tiled_id_flips(id);
    const Vec2 turned = flips & FLIP_DIAGONAL ? vec2(point.y, point.x) : point;
    return vec2(flips & FLIP_HORIZONTAL ? 1 - turned.x : turned.x,
                flips & FLIP_VERTICAL ? 1 - turned.y : turned.y);
}

void tiled_id_orient(DraftObject *object, uint32_t id, double rotation)
{
    // Where the tile's top edge now points gives the turn, and where its left edge points says
    // whether it is mirrored.
    const Vec2 corner = tiled_id_flip_point(vec2(0, 0), id);
    const Vec2 top = vec2_sub(tiled_id_flip_point(vec2(1, 0), id), corner);
    const Vec2 left = vec2_sub(tiled_id_flip_point(vec2(0, 1), id), corner);
    object->is_mirrored = vec2_cross(top, left) < 0;
    object->turn = trig_wrap(round(trig_angle(top)) + rotation);
}

uint32_t tiled_id_turn(uint32_t id)
{
    // A quarter turn is the diagonal flip and then the horizontal one. The diagonal flip must come
    // first, and moving it before the flips that are already there exchanges their axes.
    const uint32_t flips = id >> FLIP_SHIFT;
    const uint32_t turned = (flips & FLIP_DIAGONAL ? 0 : FLIP_DIAGONAL) |
                            (flips & FLIP_VERTICAL ? 0 : FLIP_HORIZONTAL) |
                            (flips & FLIP_HORIZONTAL ? FLIP_VERTICAL : 0);
    return turned << FLIP_SHIFT | (id & TILED_ID_MASK);
}

// The geometry of objects.

static const struct {
    const char *key;
    GeometryKind kind;
} GEOMETRY_KEYS[] = {
    {"ellipse", GEOMETRY_ELLIPSE},   {"capsule", GEOMETRY_CAPSULE}, {"polygon", GEOMETRY_POLYGON},
    {"polyline", GEOMETRY_POLYLINE}, {"point", GEOMETRY_MARK},      {"text", GEOMETRY_MARK},
};

void tiled_geometry_read(Json *json, const JsonValue *object, Geometry *geometry)
{
    geometry->position = tiled_pair(json, object, "x", "y", geometry->position);
    geometry->size = tiled_pair(json, object, "width", "height", geometry->size);
    json_number(json, json_get(object, "rotation"), "the rotation", -MAX_DEGREES, MAX_DEGREES,
                &geometry->rotation);
    for (int i = 0; i < COUNT_OF(GEOMETRY_KEYS); i++) {
        const JsonValue *value = json_get(object, GEOMETRY_KEYS[i].key);
        if (value == NULL || cJSON_IsFalse(value) || cJSON_IsNull(value)) {
            continue;
        }
        geometry->kind = GEOMETRY_KEYS[i].kind;
        const bool has_points =
            geometry->kind == GEOMETRY_POLYGON || geometry->kind == GEOMETRY_POLYLINE;
        geometry->points = has_points ? json_list(json, value, "the points") : NULL;
        geometry->points_file = json;
    }
}

static void add_points(Reader *reader, const Geometry *geometry, Outline *outline)
{
    JSON_FOR_EACH (point, geometry->points) {
        if (!draft_spend(reader->draft, POINT_STEPS) ||
            json_object(geometry->points_file, point, "a point") == NULL) {
            break;
        }
        ARRAY_PUSH(outline->points, tiled_pair(geometry->points_file, point, "x", "y", vec2(0, 0)));
    }
    if (outline->points.count == 0) {
        ARRAY_PUSH(outline->points, vec2(0, 0));
    }
    // A polyline that ends where it began is meant as a polygon.
    const Vec2 gap =
        vec2_sub(outline->points.items[0], outline->points.items[outline->points.count - 1]);
    outline->is_closed = geometry->kind == GEOMETRY_POLYGON || vec2_length(gap) < 1;
}

/// A rectangle, an ellipse and a capsule differ only in the radii of their corners.
static void add_corners(const Geometry *geometry, Outline *outline)
{
    const Vec2 half = vec2_scale(geometry->size, 0.5);
    const Vec2 centre = {(0.5 - geometry->anchor.x) * geometry->size.x,
                         (0.5 - geometry->anchor.y) * geometry->size.y};
    const double least = geometry->kind == GEOMETRY_CAPSULE ? real_min(half.x, half.y) : 0;
    const Vec2 radii = geometry->kind == GEOMETRY_ELLIPSE ? half : vec2(least, least);
    const int edges = radii.x != 0 || radii.y != 0 ? QUARTER_EDGES : 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        // Clockwise from the top left, each round its own centre.
        const Vec2 corner = box_side(box_around(centre, vec2_sub(half, radii)), quarter).from;
        for (int edge = 0; edge <= edges; edge++) {
            const Vec2 out = trig_direction(180 + 90.0 * quarter + 90.0 * edge / QUARTER_EDGES);
            ARRAY_PUSH(outline->points, vec2_add(corner, vec2(out.x * radii.x, out.y * radii.y)));
        }
    }
}

Outline tiled_geometry_outline(Reader *reader, const Geometry *geometry)
{
    Outline outline = {.is_closed = true};
    if (geometry->points != NULL) {
        add_points(reader, geometry, &outline);
    } else {
        add_corners(geometry, &outline);
    }
    const Vec2 turn = trig_direction(geometry->rotation);
    for (int i = 0; i < outline.points.count; i++) {
        const Vec2 point = outline.points.items[i];
        const Vec2 turned = {point.x * turn.x - point.y * turn.y,
                             point.x * turn.y + point.y * turn.x};
        outline.points.items[i] = vec2_add(geometry->position, turned);
    }
    return outline;
}

// Linked files.

static Json load_file(Reader *reader, const char *path)
{
    Json json = {0};
    if (!source_load(&json.source, path, reader->draft->report) ||
        !draft_spend(reader->draft, BYTE_STEPS * (int64_t)json.source.size)) {
        return json;
    }
    if (map_kind_of(&json.source) == MAP_TILED) {
        report_error(reader->draft->report, path, "this is a map, not a tileset or a template");
        return json;
    }
    return tiled_xml_or_json(json.source);
}

/// A map is often sent without the tileset that it was made with. Its ids never change.
static Json load_own_tileset(Reader *reader, const char *path)
{
    static const unsigned char TEXT[] = {
#include "own_tileset.inc"
    };
    Json json = {0};
    const bool is_loaded =
        source_copy(&json.source, path, (const char *)TEXT, sizeof TEXT, reader->draft->report) &&
        draft_spend(reader->draft, BYTE_STEPS * (int64_t)sizeof TEXT);
    return is_loaded ? tiled_xml_or_json(json.source) : json;
}

static LinkedFile *add_link(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind, const char *path)
{
    ARRAY_RESERVE(reader->links, MAX_LINKS);
    LinkedFile *link = &reader->links.items[reader->links.count++];
    *link = (LinkedFile){.json.source = {.name = path, .report = reader->draft->report}};
    // Reading a pipe or a device could wait for ever.
    if (system_is_plain_file(path)) {
        link->json = load_file(reader, path);
        json_object(&link->json, link->json.root, kind);
    } else if (!system_file_exists(path) &&
               text_compare_words(system_file_name(path), TILED_OWN_TILESET) == 0) {
        report_note(reader->draft->report, reader->draft->file,
                    "the tileset %s is missing, so the game's own is used",
                    text_quoted(reference->valuestring).chars);
        link->json = load_own_tileset(reader, path);
    } else {
        json_warning(from, reference, "the %s %s %s, so all that it says is left out", kind,
                     text_quoted(reference->valuestring).chars,
                     system_file_exists(path) ? "is not a plain file" : "is missing");
    }
    return link;
}

LinkedFile *tiled_link_open(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind)
{
    const char *name = json_string(from, reference, "a file's name");
    if (name == NULL || !draft_spend(reader->draft, reader->links.count + (int64_t)strlen(name))) {
        return NULL;
    }
    const char *path = map_origin_add(reader->draft->origin, from->source.name, name);
    LinkedFile *link = NULL;
    for (int i = 0; i < reader->links.count && link == NULL; i++) {
        link = reader->links.items[i].json.source.name == path ? &reader->links.items[i] : NULL;
    }
    if (link == NULL && reader->links.count == MAX_LINKS) {
        json_error(from, reference, "the map names more files than the limit of %d", MAX_LINKS);
        draft_stop(reader->draft);
    } else if (link == NULL) {
        link = add_link(reader, from, reference, kind, path);
    }
    return link != NULL && cJSON_IsObject(link->json.root) ? link : NULL;
}
