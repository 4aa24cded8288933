// What a file from another editor holds, in terms that Tiled and LDtk share. A reader fills a
// draft with layers and objects, import_choose picks its terrain, and import_level makes a level of
// it. All lengths are tiles, from the editor's own origin, so they may be negative. The draft
// copies every text that it is given.
#pragma once

#include <limits.h>

#include "formats/json.h"
#include "formats/map_origin.h"
#include "game/tile.h"

enum {
    DRAFT_MAX_COORDINATE = 1 << 24,
};

// Properties are the named values that other editors attach to a map, a layer, a tile or an object.
// Their names are compared by names_match.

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

// The draft.

/// A Tile, with any of the marks below. TILE_OPEN is an empty cell.
typedef uint16_t DraftCell;

enum {
    DRAFT_TILE_BITS = 0xff,
    // What the editor's tile says of itself, by which import_choose may pick single cells.
    DRAFT_SOLID_TILE = 1 << 8,   ///< It has a true `solid` or the like.
    DRAFT_SHAPED_TILE = 1 << 9,  ///< It has a collision shape.
    DRAFT_SQUARE_TILE = 1 << 10, ///< That shape fills it, and names no kind of terrain.
    DRAFT_NAMED_TILE = 1 << 11,  ///< It names a kind of terrain, such as spikes.
    // How the cell differs from what was drawn. Each gets a warning if the cell is used.
    DRAFT_MISFIT = 1 << 12,   ///< Glass or a mirror is drawn in a shape that it lacks.
    DRAFT_ROUGH = 1 << 13,    ///< Any other collision shape matches none of the game's.
    DRAFT_OFF_GRID = 1 << 14, ///< Its size or offset is no whole number of cells.
};

_Static_assert(TILE_KIND_COUNT - 1 <= DRAFT_TILE_BITS, "a cell holds its tile below its marks");

static inline Tile draft_tile(DraftCell cell)
{
    return (Tile)(cell & DRAFT_TILE_BITS);
}

/// A rectangle of cells in row order.
typedef struct DraftPatch {
    Cell corner;
    int width, height;
    DraftCell *cells;
} DraftPatch;

typedef enum DraftLayerKind {
    DRAFT_TILES,
    DRAFT_OBJECTS,
    DRAFT_ART, ///< It can give no terrain, as an image cannot.
} DraftLayerKind;

typedef struct DraftLayer {
    char *name;
    char *path;       ///< With the groups that it is in, such as "World/Walls".
    char *class_name; ///< May be NULL.
    DraftLayerKind kind;
    bool is_backdrop; ///< It has parallax, so where it lies depends on the camera.
    Properties properties;
    const void *source;        ///< The reader's own, for its `paint`.
    ARRAY(DraftPatch) patches; ///< Later ones cover earlier ones, where they are not empty.
    bool is_painted, is_chosen;
} DraftLayer;

typedef struct DraftObject {
    char *class_name, *name; ///< Either may be empty.
    const char *layer;       ///< The name of one of the draft's layers, or NULL.
    Box box;
    DraftPatch shape; ///< The cells that spikes cover, if they are not those of the box.
    bool is_mirrored; ///< Top and bottom are exchanged, before the turn.
    double turn;      ///< Degrees clockwise.
    Properties properties;
    bool is_backdrop; ///< Its layer is.
    bool is_terrain;  ///< Set by a `paint` that made cells of it, so that it is not also placed.
} DraftObject;

typedef struct Draft Draft;

/// The caller sets the first four members, and the reader the next four.
struct Draft {
    const char *file; ///< The map's path.
    MapOptions options;
    MapOrigin *origin; ///< Every other file's path must come from map_origin_add on this.
    Report *report;

    int width, height;     ///< Both 0 for an infinite map, which is cropped.
    Properties properties; ///< The map's own: its name, chapter, rules and tuning.
    /// Gives a layer its patches. It is called at most once for a layer, and only if its cells
    /// matter. It returns false after an error, and must add no layers.
    bool (*paint)(Draft *draft, DraftLayer *layer);
    void *reader; ///< For `paint`.

    ARRAY(DraftLayer) layers; ///< From the back to the front.
    ARRAY(DraftObject) objects;
    int64_t cell_count; ///< In all patches, and what was unpacked to make them.
    int64_t steps;      ///< See draft_spend.
    bool is_damaged;    ///< A `paint` has failed.
};

void draft_destroy(Draft *draft);

/// The cell that holds a point, or the nearest within DRAFT_MAX_COORDINATE.
static inline Cell draft_cell_at(Vec2 point)
{
    return (Cell){real_floor(real_clamp(point.x, -DRAFT_MAX_COORDINATE, DRAFT_MAX_COORDINATE)),
                  real_floor(real_clamp(point.y, -DRAFT_MAX_COORDINATE, DRAFT_MAX_COORDINATE))};
}

/// A range that holds nothing, and adds nothing to a union.
#define DRAFT_NO_CELLS ((CellRange){{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}})

static inline CellRange draft_cells_union(CellRange a, CellRange b)
{
    return (CellRange){{int_min(a.min.x, b.min.x), int_min(a.min.y, b.min.y)},
                       {int_max(a.max.x, b.max.x), int_max(a.max.y, b.max.y)}};
}

static inline CellRange draft_cells_overlap(CellRange a, CellRange b)
{
    return (CellRange){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                       {int_min(a.max.x, b.max.x), int_min(a.max.y, b.max.y)}};
}

/// Its width and height.
static inline Cell draft_cells_size(CellRange cells)
{
    return (Cell){cells.max.x - cells.min.x + 1, cells.max.y - cells.min.y + 1};
}

// Two ways to round a box to at least one cell. Shapes that touch must still touch afterwards,
// while a tile or a door must keep its size wherever it lies.

/// The cells between the grid lines that are nearest to its sides.
CellRange draft_cells_within(Box box);

/// The block of cells that is nearest in size, and then in place.
CellRange draft_cells_like(Box box);

/// Whether the box is these cells, but for the last digits of its numbers.
bool draft_cells_are(CellRange cells, Box box);

/// Returns "group/name", or the name alone if `group` is NULL. Release it with `free`.
char *draft_path(const char *group, const char *name);

/// `group` is the path of the layer's group, or NULL. The result lasts until the next is added.
DraftLayer *draft_add_layer(Draft *draft, const char *group, const char *name, DraftLayerKind kind);

/// Either text may be NULL. The result lasts until the next is added.
DraftObject *draft_add_object(Draft *draft, const char *class_name, const char *name, Box box);

/// Adds width × height to `cell_count`, or returns false with an error if that would pass a limit.
/// Call it before decompressing.
bool draft_count_cells(Draft *draft, const DraftLayer *layer, int width, int height);

/// Counts width × height empty cells, and returns them to fill, or NULL after an error.
DraftCell *draft_add_patch(Draft *draft, DraftLayer *layer, Cell corner, int width, int height);

/// A small file can ask for a vast amount of work, as by using one large template very many times.
/// So the readers count such work against a budget, in steps of a few nanoseconds. Once it is spent
/// this returns false, with an error the first time.
bool draft_spend(Draft *draft, int64_t steps);

/// The same for setting one more property among `others`. `value` may be NULL.
bool draft_spend_on_property(Draft *draft, const Properties *others, const char *name,
                             const char *value);

/// The same for looking up a few keys in an object that many others share, such as a template.
/// json_get goes through the keys one by one. `object` may be NULL.
bool draft_spend_on_keys(Draft *draft, const JsonValue *object);

/// Makes every later draft_spend fail, after an error that would only repeat.
void draft_stop(Draft *draft);
