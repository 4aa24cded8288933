// Counts the project's calls to the allocator, in a test that tests/CMakeLists.txt links for it.
#pragma once

int allocations_so_far(void);
