// Large figures that seldom change, such as the great window. Like the rock, they are painted once
// and then copied: their sharp parts into the pages, and their soft parts into the backdrop.
#pragma once

#include "render/scene/scene.h"

enum {
    MURALS_MAX = 32, ///< In view at once.
};

typedef enum MuralPart {
    MURAL_SOFT,
    MURAL_SHARP,
    MURAL_PART_COUNT,
} MuralPart;

typedef struct Mural {
    Box box;                     ///< That holds its sharp part.
    Hash keys[MURAL_PART_COUNT]; ///< Each changes whenever that part looks different.
    int entity;
} Mural;

typedef struct Murals {
    Mural items[MURALS_MAX];
    int count;
    const void *context;
    void (*draw)(const void *context, const Scene *scene, int entity, MuralPart part);
} Murals;
