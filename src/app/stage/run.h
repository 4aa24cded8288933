// FORWARD
#include "app/stage.h"
