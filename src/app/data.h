// FORWARD
#include "app/storage.h"
