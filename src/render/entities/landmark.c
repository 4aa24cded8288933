// A landmark is a few pieces of one image, drawn into the haze. assets/landmarks.py makes them.
#include "base/trig.h"
#include "game/entities/scenery.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"

/// A landmark follows this share of the camera's travel. It does so only sideways, so that its foot
/// stays behind the ground.
#define PARALLAX 0.1
#define LUMA 0.48            // The luma of its brightest parts, in every chapter.
#define PICTURE_RADIUS 120.0 // In texels, as in assets/relief.py.

enum {
    STAGGER_SECONDS = 5,
};

typedef enum Motion {
    MOTION_STILL,
    MOTION_SPIN,  ///< Clockwise about its pivot, or the other way if its period is negative.
    MOTION_SWING, ///< By `amount` degrees each way.
    MOTION_DRIFT, ///< Down by `amount`, fading in and out.
    MOTION_PULSE, ///< It dims by the share `amount`.
} Motion;

/// Lengths are in texels, and places are from the top left of the landmark's picture.
typedef struct Piece {
    int shape;
    Pass pass;
    Motion motion;
    double period, amount, phase; ///< The period is in seconds, and the phase a share of it.
    Vec2 pivot;
    Vec2 to_image; ///< From a place in the picture to where the image keeps it.
    int patch_count;
    const Box *patches; ///< They cover all of it that shows.
} Piece;

static const Piece PIECES[] = {
#include "render/entities/landmark_pieces.inc"
};

/// How far a piece is from its place of rest.
typedef struct Moment {
    double turn, drop, opacity;
} Moment;

static Moment moment_of(const Piece *piece, double seconds)
{
    const double cycles = seconds / piece->period + piece->phase;
    const double share = cycles - floor(cycles);
    const Vec2 wave = trig_direction(360 * share);
    const double swell = (1 - wave.x) / 2;
    switch (piece->motion) {
    case MOTION_SPIN:
        return (Moment){.turn = 360 * share, .opacity = 1};
    case MOTION_SWING:
        return (Moment){.turn = piece->amount * wave.y, .opacity = 1};
    case MOTION_DRIFT:
        return (Moment){.drop = piece->amount * share, .opacity = swell};
    case MOTION_PULSE:
        return (Moment){.opacity = 1 - piece->amount * swell};
    default:
        return (Moment){.opacity = 1};
    }
}

static Box landmark_bounds(Drawable landmark)
{
    const double radius = landmark.spec->settings[LANDMARK_RADIUS];
    Vec2 centre = drawable_centre(landmark);
    if (!landmark.scene->is_whole) {
        centre.x = real_lerp(centre.x, box_centre(view_box(&landmark.scene->view)).x, PARALLAX);
    }
    return box_around(centre, vec2(radius, radius));
}

/// Maps the texels of its picture to the world.
static Placement placement_of(Drawable landmark)
{
    const Box box = landmark_bounds(landmark);
    const double scale = box_half_size(box).x / PICTURE_RADIUS;
    return landmark.spec->settings[LANDMARK_FLIP] != 0
               ? (Placement){{box.max.x, box.min.y}, {-scale, 0}, {0, scale}}
               : (Placement){box.min, {scale, 0}, {0, scale}};
}

static void draw_piece(const DrawContext *context, const Piece *piece, Placement whole,
                       Moment moment, Colour tint)
{
    const Size size = context->landmarks->size;
    const Placement turned =
        placement_turned(vec2(piece->pivot.x, piece->pivot.y + moment.drop), moment.turn, 1);
    canvas_use(context->canvas, BRUSH_IMAGE, context->landmarks->id);
    for (int patch = 0; patch < piece->patch_count; patch++) {
        Corner corners[4];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const Vec2 place = box_side(piece->patches[patch], i).from;
            const Vec2 moved = placement_point(turned, vec2_sub(place, piece->pivot));
            const Vec2 texel = vec2_add(place, piece->to_image);
            corners[i] = (Corner){placement_point(whole, moved),
                                  vec2(texel.x / size.width, texel.y / size.height),
                                  colour_faded(tint, moment.opacity)};
        }
        canvas_polygon(context->canvas, corners, COUNT_OF(corners));
    }
}

static void draw_pieces(Drawable landmark, const DrawContext *context, Pass pass, Colour tint)
{
    // Each may cover all of the haze, so a crowd is thinned as fans are.
    if (!drawable_is_among_nearest(landmark, NULL)) {
        return;
    }
    const Placement placement = placement_of(landmark);
    // Its column sets its clock, so that two of a kind do not move in step.
    const double seconds =
        landmark.scene->ticks / TICKS_PER_SECOND + landmark.spec->cell.x % STAGGER_SECONDS;
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        const Piece *piece = &PIECES[i];
        if (piece->shape == landmark.spec->settings[LANDMARK_SHAPE] && piece->pass == pass) {
            draw_piece(context, piece, placement, moment_of(piece, seconds), tint);
        }
    }
}

/// It takes the colour of the chapter's mist, so any shape suits any chapter.
static void draw_body(Drawable landmark, const DrawContext *context)
{
    const Theme *theme = theme_of(landmark.scene->game->level);
    const Colour air = colour_mix(colour_hex(theme->mist), colour_hex(theme->rim), 0.25);
    Colour tint = colour_faded(air, LUMA / (0.3 * air.r + 0.59 * air.g + 0.11 * air.b));
    tint.a = 1;
    draw_pieces(landmark, context, PASS_FAR, tint);
}

static void draw_lights(Drawable landmark, const DrawContext *context)
{
    draw_pieces(landmark, context, PASS_GLOW, colour_glow(colour_hex(PALETTE_WHITE), 1));
}

/// A picture of a peak, in a frame.
static void draw_icon(Drawable landmark, const DrawContext *context)
{
    const Vec2 centre = drawable_centre(landmark);
    const Colour colour = colour_hex(PALETTE_METAL_LIGHT);
    draw_box_outline(context->canvas, box_around(centre, vec2(0.48, 0.42)), 0.06, colour);
    draw_polygon(context->canvas, (Polygon){vec2_add(centre, vec2(-0.08, 0.14)), 0.34, 3, -90},
                 colour);
    draw_disc(context->canvas, vec2_add(centre, vec2(0.24, -0.17)), 0.1, colour_hex(PALETTE_DAWN));
}

const DrawableType DRAWABLE_LANDMARK = {
    .entity_type = &ENTITY_LANDMARK,
    .bounds = landmark_bounds,
    .draw = {[PASS_FAR] = draw_body, [PASS_GLOW] = draw_lights, [PASS_ICON] = draw_icon},
};
