// Draws a game. It reads the game and never changes it. Every call needs the OpenGL context that
// was current in renderer_create; see gl_request_context. renderer.c lists the passes of a frame.
#pragma once

#include "base/report.h"
#include "game/run_log.h"
#include "render/debug/debug.h"
#include "render/scene.h"
#include "render/view.h"

typedef struct Canvas Canvas;
typedef struct FanPainter FanPainter;
typedef struct Renderer Renderer;

typedef struct Frame {
    Size size;
    double tick_fraction; ///< From 0, the tick before the last, to 1, the last.
    bool debug;
    Timings timings;
    bool offscreen; ///< Draw into a buffer of `size` instead of the window.
    KeyNames keys;  ///< For hints.
    /// The share of the pixels, each way, with which the world is drawn. Text and the hero get them
    /// all. 0 stands for 1.
    double resolution;
    bool is_resizing; ///< The world may be stretched from its last size, which is much quicker.
    bool no_shake;
    bool no_flashes; ///< Nothing blinks or flashes brightly.
    double fade;     ///< An iris on the player, from 0, open, to 1, shut. Menus show over it.
    GhostPose ghost;
    /// The player, whom the goal has drawn up, is there again, and a dawn that has begun is whole.
    bool is_ending;
    /// Shows all of the room, with no hints, in place of the camera's view. It is fitted into
    /// `whole_area`, in pixels, or into the frame if that is empty. Rock fills the rest.
    bool whole;
    Box whole_area;
    const RunLog *run_log; ///< A run to draw over the room, or NULL.
} Frame;

/// `data_folder` holds assets/ and shaders/. Returns NULL on failure.
Renderer *renderer_create(const char *data_folder, Report *report);
void renderer_destroy(Renderer *renderer);

/// Call it before the first tick of each game: it cuts to the player and forgets all effects.
void renderer_begin(Renderer *renderer, const Game *game);

/// Goes on with a game that takes the last one's place, keeping the camera and the effects.
void renderer_follow(Renderer *renderer, const Game *game);

/// Call it after every game_step, also once the game is won, so that effects run on.
void renderer_tick(Renderer *renderer, const Game *game);

/// Call it after lantern_amend_aim. Until the next tick, frames show that very aim and its
/// forecast.
void renderer_take_aim(Renderer *renderer, const Game *game);

/// Where a frame at this fraction of the tick shows the tip of the lantern's fan.
Vec2 renderer_fan_origin(const Renderer *renderer, const Game *game, double tick_fraction);

/// Draws one frame. It can fail, and allocates, only when the frame's size or scale changes.
bool renderer_draw(Renderer *renderer, const Game *game, const Frame *frame, Report *report);

/// Hints take their glyphs from this file, as far as it has them. NULL is the game's font alone.
void renderer_use_font(Renderer *renderer, const char *path);

/// For drawing over the last frame. Set its view first, and flush it afterwards.
Canvas *renderer_canvas(Renderer *renderer);

/// In place of renderer_draw, for a caller that covers the whole window itself.
void renderer_skip_world(Renderer *renderer, Size size);

/// For drawing fans on that canvas.
FanPainter *renderer_fan_painter(Renderer *renderer);

/// Blends `count` layers over all of the last frame, as a yardstick for its cost. Each is one
/// colour, or a tinted image.
void renderer_draw_plain_layers(Renderer *renderer, int count, bool textured);

/// Returns when all that was asked for has been drawn.
void renderer_wait(const Renderer *renderer);

/// The view of the last frame without its shake, which maps the mouse to the world.
View renderer_view(const Renderer *renderer);

/// Copies the last frame as three bytes a pixel (red, green, blue), top row first, unpadded.
void renderer_read_pixels(const Renderer *renderer, uint8_t *rgb);
