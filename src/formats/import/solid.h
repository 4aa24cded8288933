// The choice of the layers that become terrain.
#pragma once

#include "formats/import/draft.h"

/// Paints those layers and sets their `is_chosen`, and notes why. If none fits, it returns false
/// with an error that lists the layers.
bool solid_choose(Draft *draft);
