// The level that a play-test or the solver tries out. It is a copy, so editing can go on.
#pragma once

#include "editor/document.h"

/// Returns a copy of the level that starts at `cell`, or at the nearest cell with room. If none is
/// near, it starts where the document does. Release it with level_destroy.
Level playtest_level(const Document *document, Cell cell);
