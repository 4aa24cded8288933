// FORWARD
#include "render/debug/debug.h"
