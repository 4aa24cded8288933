// FORWARD
#include "formats/map_writer.h"
