// Numbers and names that a draft's properties give to the map and its entities.
#pragma once

#include "formats/import/draft.h"
#include "formats/import/tally.h"
#include "game/level.h"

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
