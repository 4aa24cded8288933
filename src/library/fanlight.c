// The whole library, as one translation unit. Every function that the core's files share is static
// here, so the only names that the library exports are those of fanlight.h, and the compiler drops
// what it does not use.
#define INTERNAL static __attribute__((unused))

#ifdef __FAST_MATH__
#error "Fast arithmetic would break the clipping, and the checks for NaN."
#endif

#include <stdlib.h>

// NOLINTBEGIN(bugprone-suspicious-include)
#include "base/bits.c"
#include "base/core.c"
#include "base/trig.c"

#include "terrain/areas_build.c"
#include "terrain/areas_update.c"
#include "terrain/borders.c"
#include "terrain/edge_index.c"
#include "terrain/edges.c"
#include "terrain/shape.c"
#include "terrain/terrain.c"

#include "physics/body.c"
#include "physics/cast.c"
#include "physics/mover.c"
#include "physics/slide.c"

#include "fan/cone.c"
#include "fan/fan.c"
#include "fan/hit.c"
#include "fan/mesh.c"
#include "fan/plain.c"
#include "fan/slicer.c"
#include "fan/walk.c"

#include "library/api_body.c"
#include "library/api_fan.c"
#include "library/api_terrain.c"
// NOLINTEND(bugprone-suspicious-include)

void *memory_alloc(size_t count, size_t item_size)
{
    return calloc(count, item_size);
}

fl_Result object_create(void **object, size_t size, const fl_Allocator *allocator,
                        const Allocator **own)
{
    if (allocator == NULL) {
        *own = NULL;
        *object = allocator_take(NULL, 1, size);
    } else if (allocator->allocate != NULL && allocator->release != NULL) {
        const Allocator copy = {allocator->allocate, allocator->release, allocator->context};
        *own = *object = allocator_take(&copy, 1, size);
        if (*object != NULL) {
            memcpy(*object, &copy, sizeof copy);
        }
    } else {
        return FL_BAD_ARGUMENT;
    }
    return *object != NULL ? FL_OK : FL_OUT_OF_MEMORY;
}

const char *fl_result_text(int result)
{
    switch (result) {
    case FL_BAD_ARGUMENT:
        return "an argument is NULL, not a number, or outside its range";
    case FL_OUT_OF_MEMORY:
        return "the allocator gave no more memory";
    case FL_TOO_MANY_BEAMS:
        return "the fan has too many reflections to hold them all";
    case FL_STUCK:
        return "the box starts inside something solid";
    default:
        return result >= 0 ? "no error" : "an unknown error";
    }
}
