// What a file from another editor holds, in terms that Tiled and LDtk share. A reader fills a
// draft with layers and objects, and import_level makes a level of it. All lengths are tiles, from
// the editor's own origin, so they may be negative. The draft copies every text that it is given.
#pragma once

#include "formats/json.h"
#include "formats/map_origin.h"
#include "terrain/tile.h"

enum {
    DRAFT_MAX_COORDINATE = 1 << 24,
    DRAFT_SOLID_TILE = 0x80, ///< Added to a cell whose tile has a true `solid` or the like.
};

/// A value is kept as text, such as "true" or "1.5", which is how old and XML files have it.
typedef struct Property {
    char *name, *value;
} Property;

typedef ARRAY(Property) Properties;

/// Replaces any property with a matching name, so set a template's before the object's own.
void properties_set(Properties *properties, const char *name, const char *value);

/// The same from JSON. Null, lists and objects are passed over.
void properties_set_json(Properties *properties, const char *name, const JsonValue *value);

/// Returns the value of the property with a matching name, or NULL.
const char *properties_get(const Properties *properties, const char *name);

/// Whether it is "true" or "1".
bool property_is_true(const Property *property);

/// Whether `solid`, `collide` or `collides` is true.
bool properties_mean_solid(const Properties *properties);

/// What a class, which may be NULL, or else a true property makes of a tile. By default, rock.
Tile properties_terrain(const Properties *properties, const char *class_name);

void properties_destroy(Properties *properties);

/// A rectangle of cells in row order. Each is a Tile, perhaps with DRAFT_SOLID_TILE. TILE_OPEN is
/// an empty one.
typedef struct DraftPatch {
    Cell corner;
    int width, height;
    uint8_t *cells;
} DraftPatch;

typedef enum DraftLayerKind {
    DRAFT_TILES,
    DRAFT_OBJECTS,
    DRAFT_ART, ///< It can give no terrain, as an image cannot.
} DraftLayerKind;

typedef struct DraftLayer {
    char *name;
    char *path; ///< With the groups that it is in, such as "World/Walls".
    DraftLayerKind kind;
    Properties properties;
    const void *source;        ///< The reader's own, for its `paint`.
    ARRAY(DraftPatch) patches; ///< Later ones cover earlier ones, where they are not empty.
    bool is_painted, is_chosen;
} DraftLayer;

typedef struct DraftObject {
    char *class_name, *name; ///< Either may be empty.
    Box box;
    Properties properties;
    bool is_terrain; ///< Set by a `paint` that made cells of it, so that it is not also placed.
} DraftObject;

typedef struct Draft Draft;

/// The caller sets the first four members, and the reader the next four.
struct Draft {
    const char *file; ///< The map's path.
    MapOptions options;
    MapOrigin *origin; ///< Every other file's path must come from map_origin_add on this.
    Report *report;

    int width, height;     ///< Both 0 for an infinite map, which is cropped.
    Properties properties; ///< The map's own: its name, chapter and tuning.
    /// Gives a layer its patches. It is called at most once for a layer, and only if its cells
    /// matter. It returns false after an error, and must add no layers or objects.
    bool (*paint)(Draft *draft, DraftLayer *layer);
    void *reader; ///< For `paint`.

    ARRAY(DraftLayer) layers; ///< From the back to the front.
    ARRAY(DraftObject) objects;
    int64_t cell_count; ///< In all patches.
    bool is_damaged;    ///< A `paint` has failed.
};

void draft_destroy(Draft *draft);

/// The cell that holds a point, or the nearest within DRAFT_MAX_COORDINATE.
static inline Cell draft_cell_at(Vec2 point)
{
    return (Cell){real_floor(real_clamp(point.x, -DRAFT_MAX_COORDINATE, DRAFT_MAX_COORDINATE)),
                  real_floor(real_clamp(point.y, -DRAFT_MAX_COORDINATE, DRAFT_MAX_COORDINATE))};
}

/// `group` is the path of the layer's group, or NULL. The result lasts until the next is added.
DraftLayer *draft_add_layer(Draft *draft, const char *group, const char *name, DraftLayerKind kind);

/// Either text may be NULL. The result lasts until the next is added.
DraftObject *draft_add_object(Draft *draft, const char *class_name, const char *name, Box box);

/// Returns width × height empty cells to fill. If that would pass a limit, it allocates nothing,
/// reports an error and returns NULL: so call it before decompressing.
uint8_t *draft_add_patch(Draft *draft, DraftLayer *layer, Cell corner, int width, int height);
