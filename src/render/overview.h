// The whole room in one picture: how it is framed, and the log of a run over it.
#pragma once

#include "game/run_log.h"
#include "render/gl/fan_painter.h"
#include "render/gl/sheet.h"
#include "render/scene.h"

enum {
    /// With fewer pixels to a tile, the room is drawn as a flat plan.
    OVERVIEW_MIN_SCALE = 4,
};

/// A size of picture that has the room's shape, and suits a screen.
Size overview_size(const Level *level);

/// The view of a frame of `size` that centres the room in `area`, in pixels, as large as fits. An
/// empty area stands for all of the frame. From OVERVIEW_MIN_SCALE up, the scale is whole.
View overview_view(const Level *level, Size size, Box area);

/// Covers the frame with a plan of the room: its rock, its start and its goal.
void overview_draw_plan(Canvas *canvas, const Scene *scene);

/// Draws the scene's run log, and the outlines of the tiles that are gone. `fan` is scratch space.
void overview_draw_run(Canvas *canvas, const Scene *scene, FanPainter *painter, Fan *fan,
                       const Sheet *hero_sheet);
