// FORWARD
#include "render/camera.h"
