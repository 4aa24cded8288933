// FORWARD
#include "formats/json.h"
