// What a file from another editor holds, in terms that Tiled and LDtk share. A reader fills a
// draft with layers and objects, solid_choose picks its terrain, and import_level makes a level of
// it. All lengths are tiles, from the editor's own origin, so they may be negative. The draft
// copies every text that it is given.
#pragma once

#include "formats/import/properties.h"
#include "formats/map_origin.h"
#include "game/tile.h"

enum {
    DRAFT_MAX_COORDINATE = 1 << 24,
    DRAFT_SOLID_TILE = 0x80, ///< Added to a cell whose tile has a true `solid` or the like.
    DRAFT_MISFIT = 0x40,     ///< Added where glass or a mirror is drawn in a shape that it lacks.
};

_Static_assert((int)TILE_KIND_COUNT <= DRAFT_MISFIT, "a cell holds its tile below its marks");

/// A patch's cell without its marks.
static inline Tile draft_tile(uint8_t cell)
{
    return (Tile)(cell & ~(DRAFT_SOLID_TILE | DRAFT_MISFIT));
}

/// A rectangle of cells in row order. Each is a Tile, perhaps with the marks above. TILE_OPEN is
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
    Properties properties; ///< The map's own: its name, chapter, rules and tuning.
    /// Gives a layer its patches. It is called at most once for a layer, and only if its cells
    /// matter. It returns false after an error, and must add no layers or objects.
    bool (*paint)(Draft *draft, DraftLayer *layer);
    void *reader; ///< For `paint`.

    ARRAY(DraftLayer) layers; ///< From the back to the front.
    ARRAY(DraftObject) objects;
    int64_t cell_count; ///< In all patches.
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

/// `group` is the path of the layer's group, or NULL. The result lasts until the next is added.
DraftLayer *draft_add_layer(Draft *draft, const char *group, const char *name, DraftLayerKind kind);

/// Either text may be NULL. The result lasts until the next is added.
DraftObject *draft_add_object(Draft *draft, const char *class_name, const char *name, Box box);

/// Returns width × height empty cells to fill. If that would pass a limit, it allocates nothing,
/// reports an error and returns NULL: so call it before decompressing.
uint8_t *draft_add_patch(Draft *draft, DraftLayer *layer, Cell corner, int width, int height);

/// Counts steps of work that a small file could ask for again and again, each a few nanoseconds.
/// Past the limit it returns false, with an error the first time.
bool draft_spend(Draft *draft, int64_t steps);

/// The same for setting one more property among `others`. `value` may be NULL.
bool draft_spend_on_property(Draft *draft, const Properties *others, const char *name,
                             const char *value);

/// Makes every later draft_spend fail, after an error that would only repeat.
void draft_stop(Draft *draft);
