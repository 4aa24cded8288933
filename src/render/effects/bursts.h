// Short rings and glows that answer the game's events.
#pragma once

#include "render/gl/canvas.h"
#include "render/scene/scene.h"

enum {
    BURSTS_MAX = 128,
};

typedef struct Burst {
    EventKind kind;
    Vec2 position;
    double start_tick;
} Burst;

/// All zeroes is none. When it is full, a new burst replaces the oldest.
typedef struct Bursts {
    Burst items[BURSTS_MAX];
    int count, next;
} Bursts;

void bursts_add(Bursts *bursts, const Event *event, double tick);
void bursts_draw(const Bursts *bursts, Canvas *canvas, const Scene *scene);
