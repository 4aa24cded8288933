// FORWARD
#include "render/scene.h"
