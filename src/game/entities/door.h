// FORWARD
#include "game/entity.h"
