// Makes a level of a draft, as docs/importing.md describes. A reader calls import_choose, and then
// import_level.
#pragma once

#include "formats/import/draft.h"
#include "formats/import/names.h"
#include "game/level.h"

/// Chooses the layers that become terrain: paints them, sets their `is_chosen`, and notes why. If
/// none fits, it returns false with an error that lists the layers.
bool import_choose(Draft *draft);

/// Lays the layers that import_choose has chosen, places the objects, and notes what it left out.
/// After an error it returns a level with no tiles.
Level import_level(const Draft *draft);

/// Notes what a tally holds, if anything, as in `placed 2 objects: "lamp", "door"`. The count of
/// the `noun` stands between `verb` and `more`.
void import_note_tally(const Draft *draft, const Tally *tally, const char *verb, const char *noun,
                       const char *more);

// objects.c: putting the objects into the level.

/// The cells that the object asks for. There are none if the game does not know it, or it has
/// become terrain.
CellRange objects_cells(const DraftObject *object);

/// Whether an object on a solid layer is something other than terrain. There, a platform with no
/// rail is simply ground.
bool objects_is_more_than_a_shape(const DraftObject *object);

/// Whether it stands for spikes, on whichever layer it is.
bool objects_is_spikes(const DraftObject *object);

/// Adds markers, spikes and entities to a level whose first tile is the draft's cell `corner`.
/// Returns false, with an error, if there is nowhere for the player to start.
bool objects_place(const Draft *draft, Level *level, Cell corner);

// fields.c: the numbers and names that properties give to the map and its entities.

/// Sets the name, chapter, rules and tuning. Rules that cannot be used are an error, and any other
/// such value gets a warning.
void fields_import_map(const Draft *draft, Level *level);

/// Sets the spec's settings and text, and adds the names of other properties to `unknown`. If it
/// returns false, `problem` says why the entity is not valid, and the spec has no text.
bool fields_import_entity(const Properties *properties, EntitySpec *spec, Tally *unknown,
                          TextBuffer *problem);

/// Mirrors the entity's aim from top to bottom if asked, and then turns it, if it has one.
void fields_turn_entity(EntitySpec *spec, bool is_mirrored, double degrees);

/// Sets the length `name`, if the entity has it, or says in `problem` why it cannot. Sets
/// `overrules` if a property had given it another that is not the default.
bool fields_size_entity(EntitySpec *spec, const char *name, int tiles, bool *overrules,
                        TextBuffer *problem);
