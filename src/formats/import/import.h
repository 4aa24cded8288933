// Makes a level of a draft, as docs/importing.md describes.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// Chooses and paints the solid layers, places the objects, and notes what it chose and left out.
/// After an error it returns a level with no tiles. A reader, which has the form
/// `Level NAME_read(Json *json, Draft *draft)`, ends with this call while `paint` can still work.
Level import_level(Draft *draft);

/// The same, for a reader that has itself called solid_choose.
Level import_chosen(const Draft *draft);
