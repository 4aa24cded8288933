// FORWARD
#include "game/level.h"
