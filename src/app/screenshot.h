// FORWARD
#include "app/window.h"
