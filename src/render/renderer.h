// Draws a game. It reads the game and never changes it. Every call needs the OpenGL context that
// was current in renderer_create; see gl_request_context.
#pragma once

#include "base/report.h"
#include "game/game.h"
#include "render/colour.h"
#include "render/view.h"

typedef struct Renderer Renderer;

/// What the debug view shows of the main loop, in milliseconds.
typedef struct Timings {
    double tick_ms;  ///< One game_step.
    double draw_ms;  ///< Drawing a frame and presenting it.
    double frame_ms; ///< From one frame to the next.
} Timings;

typedef struct Frame {
    Size size;
    double tick_fraction; ///< From 0, the tick before the last, to 1, the last.
    bool debug;
    Timings timings;
    bool offscreen; ///< Draw into a buffer of `size` instead of the window.
} Frame;

typedef enum TextSize {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_TITLE,
    TEXT_SIZE_COUNT,
} TextSize;

/// Text on the screen. Its size follows the frame's.
typedef struct Label {
    const char *text; ///< UTF-8. '\n' starts a new line.
    TextSize size;
    Vec2 anchor;   ///< (0, 0) is the top left, (0.5, 0.5) the centre, (0.5, 1) the bottom centre.
    Vec2 offset;   ///< From there, in lines of this text.
    Colour colour; ///< Its alpha fades the panel too.
    bool has_panel;
} Label;

/// `data_folder` holds assets/ and shaders/. Returns NULL on failure.
Renderer *renderer_create(const char *data_folder, Report *report);
void renderer_destroy(Renderer *renderer);

/// Call it before the first tick of each game: it cuts to the player and forgets all effects.
void renderer_begin(Renderer *renderer, const Game *game);

/// Call it after every game_step, also once the game is won, so that effects run on.
void renderer_tick(Renderer *renderer, const Game *game);

/// Draws one frame. It can fail, and allocates, only when the frame's size changes.
bool renderer_draw(Renderer *renderer, const Game *game, const Frame *frame, Report *report);

/// Draws over the last frame.
void renderer_label(Renderer *renderer, Label label);

/// The view of the last frame, which maps the mouse to the world.
View renderer_view(const Renderer *renderer);

/// Copies the last frame as three bytes a pixel (red, green, blue), top row first, unpadded.
void renderer_read_pixels(const Renderer *renderer, uint8_t *rgb);
