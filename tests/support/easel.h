// Draws whole frames with no display, and reads their pixels.
#pragma once

#include "app/window.h"
#include "render/renderer.h"

enum {
    EASEL_WIDTH = 640,
    EASEL_HEIGHT = 360,
};

typedef struct Easel {
    Window window;
    Renderer *renderer;
    Game *game;
    uint8_t pixels[EASEL_HEIGHT][EASEL_WIDTH][3];
} Easel;

/// The setup and teardown of a group of tests.
int easel_open(void **fixture);
int easel_close(void **fixture);

Easel *easel_begin(void **fixture, Game *game);
void easel_play(Easel *easel, Buttons held, int ticks);

/// Draws the last tick, with no shake.
void easel_draw(Easel *easel, bool debug);

/// The frame's size and target are the easel's own.
void easel_draw_frame(Easel *easel, Frame frame);

/// The red, green and blue at a point of the world, and their sum.
const uint8_t *easel_pixel(const Easel *easel, double x, double y);
int easel_brightness(const Easel *easel, double x, double y);
