// FORWARD
#include "render/edit_view.h"
