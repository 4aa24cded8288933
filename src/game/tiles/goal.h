// FORWARD
#include "game/game.h"
