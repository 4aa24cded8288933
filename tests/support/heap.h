#pragma once

#include <stddef.h>

/// What the whole process has allocated and not freed, its libraries included.
size_t heap_bytes_in_use(void);
