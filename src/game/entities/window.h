// FORWARD
#include "game/entities/scenery.h"
