// The terrain and its fans as the JSON that `inspect` prints.
#pragma once

#include "fan/fan.h"

/// Prints one object on standard output.
void geometry_json_print(const Terrain *terrain, const Fan *fans, int fan_count);
