// FORWARD
#include "render/ui/lettering.h"
