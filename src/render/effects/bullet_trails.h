// The sentries' bullets: a white core in a red glow, with a tail that shows the way they fly.
#pragma once

#include "render/effects/skill.h"

/// Also marks those that the skill's fan would wipe out.
void bullet_trails_draw(Canvas *canvas, const Scene *scene, const Skill *skill);
