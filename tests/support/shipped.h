// The paths of maps and recordings in the checkout. No list is empty. Release each with
// system_free_names.
#pragma once

#include "base/system.h"

/// The .json files in `folder` whose names start with a digit.
FileNames shipped_rooms_in(const char *folder);

/// Those of every pack.
FileNames shipped_rooms(void);

/// Those of every pack, and the maps that are in none.
FileNames shipped_maps(void);
