// Short rings and glows that answer the game's events.
#pragma once

#include "render/gl/canvas.h"
#include "render/scene.h"

enum {
    PULSES_MAX = 128,
};

typedef struct Pulse {
    EventKind kind;
    Vec2 position;
    double start_tick;
} Pulse;

/// All zeroes is none. When it is full, a new pulse replaces the oldest.
typedef struct Pulses {
    Pulse items[PULSES_MAX];
    int count; ///< How many were ever added.
} Pulses;

void pulses_add(Pulses *pulses, const Event *event, double tick);

/// Draws their soft glows, which go into the haze.
void pulses_draw_glows(const Pulses *pulses, Canvas *canvas, const Scene *scene);
void pulses_draw(const Pulses *pulses, Canvas *canvas, const Scene *scene);
