// What shines: the lantern, and some tiles and entities.
#pragma once

#include "render/world/lights.h"

/// Replaces `lights` with those that reach the view, ready to be drawn.
void light_sources_gather(Lights *lights, const Scene *scene);
