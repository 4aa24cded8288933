// Everything that can be done to a document. Cells may lie outside the map, where nothing happens.
#pragma once

#include "editor/model/document.h"
#include "editor/model/geometry.h"

enum {
    EDIT_NO_ENTITY = -1,
    EDIT_MAX_NAME = 200, ///< Bytes.
};

/// What a new entity says, if its type has a text.
#define EDIT_FIRST_TEXT "Your words here"

// No brush covers the start. Painting TILE_START moves it to the last cell given, and painting
// TILE_OPEN erases.

/// Paints a line, both ends included.
void edit_paint(Document *document, Cell from, Cell to, Tile tile);

/// Fills the rectangle that has these opposite corners.
void edit_rectangle(Document *document, Cell corner, Cell opposite, Tile tile);

/// Replaces the tile at `cell`, and all like it that are joined to it by their sides.
void edit_fill(Document *document, Cell cell, Tile tile);

typedef enum SlopeKind {
    SLOPE_DIAGONAL, ///< 45°, for floors and ceilings.
    SLOPE_GENTLE,   ///< A pair side by side.
    SLOPE_STEEP,    ///< A pair, one above the other.
    SLOPE_MIRROR,   ///< As the first, but a mirror.
    SLOPE_KIND_COUNT,
} SlopeKind;

typedef struct SlopePieces {
    int count; ///< 0 if there is no room.
    Cell cells[2];
    Tile tiles[2];
    bool fits; ///< It fills a corner, cuts one off, or carries a slope on.
} SlopePieces;

/// What a click of the slope brush would put at `cell`, going by the neighbours.
SlopePieces edit_slope_pieces(const Document *document, Cell cell, SlopeKind kind);

/// Draws the slope brush along a line. The cell where a stroke begins always gets its pieces, and
/// later ones only where they fit, so a rough drag along a staircase smooths it. A drag with
/// mirrors also silvers the 45° rock that it passes over.
void edit_slope(Document *document, Cell from, Cell to, SlopeKind kind);

/// Paints a 45° mirror from `from` along its own diagonal, as far as `toward` lies that way, so
/// that an unsteady drag gives one straight face. Returns false, changing nothing, for any other
/// tile.
bool edit_mirror_run(Document *document, Cell from, Cell toward, Tile tile);

// An `entity` is an index into the level's. Deleting one moves those after it down.

/// Returns the last entity whose cell this is, or EDIT_NO_ENTITY.
int edit_entity_at(const Document *document, Cell cell);

/// Returns the new entity, or EDIT_NO_ENTITY outside the map or past LEVEL_MAX_ENTITIES.
int edit_place_entity(Document *document, const EntityType *type, Cell cell);

/// Moves it to the cell of the map that is nearest to `cell`.
void edit_move_entity(Document *document, int entity, Cell cell);
void edit_delete_entity(Document *document, int entity);

/// Sets one of its type's fields to the nearest value that the field allows.
void edit_set_entity_field(Document *document, int entity, int field, double value);

/// Returns false, changing nothing, if its type has no text, or this is too long or not UTF-8.
bool edit_set_entity_text(Document *document, int entity, const char *text);

/// Returns false, changing nothing, if the name is too long or not UTF-8. "" is no name.
bool edit_set_name(Document *document, const char *name);

/// These take the nearest value allowed. `index` is an index into the table of such fields.
void edit_set_chapter(Document *document, int chapter);
void edit_set_rules(Document *document, int rules);
void edit_set_presentation(Document *document, int index, double value);
void edit_set_tuning(Document *document, int index, double value);

/// How many cells to add on each side, or to cut if negative.
typedef struct Margins {
    int left, top, right, bottom;
} Margins;

/// New cells are rock where the old border was, and otherwise open. Entities that are cut off are
/// deleted, and the start moves inside. Returns false, changing nothing, if none of the map would
/// remain or a side would pass TERRAIN_MAX_SIDE.
bool edit_resize(Document *document, Margins margins);

// ---- Regions ----
//
// Commands on a rectangle of the map. Its entities are those that cover any of its cells.
//
// A clip is a copy of one: a Level with no start, whose entities count their cells from its
// corner. A clip of a lone entity has no tiles, and all zeroes is an empty one. Release a clip with
// level_destroy.

static inline CellRange region_between(Cell corner, Cell opposite)
{
    return (CellRange){{int_min(corner.x, opposite.x), int_min(corner.y, opposite.y)},
                       {int_max(corner.x, opposite.x), int_max(corner.y, opposite.y)}};
}

bool region_has_entity(CellRange region, const EntitySpec *spec);

// Each `region` below must lie within the map. No command covers the start or takes it away.

Level region_copy(const Document *document, CellRange region);
Level region_copy_entity(const Document *document, int entity);

/// Opens its tiles and deletes its entities.
void edit_clear_region(Document *document, CellRange region);

/// Moves it so that its top left is as near to `corner` as the map allows, and returns where it
/// then is. It leaves open tiles behind, and replaces the tiles that it lands on.
CellRange edit_move_region(Document *document, CellRange region, Cell corner);

/// Lays a clip that is not empty in the same way, and returns the cells that it covers. What does
/// not fit in the map, or passes LEVEL_MAX_ENTITIES, is left out. Its entities go last in the list.
CellRange edit_paste(Document *document, const Level *clip, Cell corner);

/// Both return false, changing nothing, if a tile has no mirror image: a gentle or a steep slope
/// cannot be turned upside down.
bool edit_mirror_region(Document *document, CellRange region, Flip flip);
bool region_mirror_clip(Level *clip, Flip flip);

/// Mirrors it where it stands.
void edit_mirror_entity(Document *document, int entity, Flip flip);

/// Whether the tile marks a place, as the start, the goal, a checkpoint and a crystal do.
bool region_is_marker(Tile tile);

/// Moves the marker at `from` to `to`, both in the map. Returns false, changing nothing, if another
/// one is there.
bool edit_move_marker(Document *document, Cell from, Cell to);

// ---- Undo and redo ----
//
// There is no limit to the steps. A step is one command, or all the commands of one stroke.

/// Call these as the mouse button goes down and up. A stroke that changes nothing is no step.
void history_begin_stroke(Document *document);
void history_end_stroke(Document *document);

/// Ends the stroke and takes it back, leaving nothing of it to redo.
void history_cancel_stroke(Document *document);

/// Takes back what the stroke has done so far, and goes on with it. A drag calls this before each
/// move, so that what it has passed over comes back.
void history_rewind_stroke(Document *document);

/// Both end any stroke first, and return false if there is no step to take.
bool history_undo(Document *document);
bool history_redo(Document *document);

/// Whether there are edits to lose. It is false again after undoing back to the last save.
bool history_is_unsaved(const Document *document);
