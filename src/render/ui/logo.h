// FORWARD
#include "render/ui/icons.h"
