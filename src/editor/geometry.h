// FORWARD
#include "editor/model/geometry.h"
