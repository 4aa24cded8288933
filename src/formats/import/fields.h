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
