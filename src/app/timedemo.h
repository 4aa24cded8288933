// Measures how long the frames of a run take to draw.
#pragma once

#include "app/stage.h"
#include "render/renderer.h"

/// Milliseconds for one picture.
typedef struct Cost {
    double mean_ms, p99_ms;
    double cpu_ms; ///< The mean over all threads, which other programs disturb less.
} Cost;

typedef struct Timedemo {
    int frames;
    Cost game;
    Cost layers; ///< Of four plain blended layers over the whole frame: the machine's yardstick.
    Cost image_layers; ///< The same, with an image in each.
} Timedemo;

/// Draws each tick of a watched run offscreen, with the layers after each, and waits for both.
bool timedemo_run(Timedemo *result, Run *run, Renderer *renderer, Size size, Report *report);

/// The least of `values` that 99 in 100 do not exceed, or 0 if there are none. It sorts them.
double timedemo_p99(double *values, int count);
