#include "render/hero/hero_sprite.h"

#include "base/trig.h"

#define CROUCH_STRETCH (-0.14)
#define RAISED_SINE (-0.3) // Of the aim.
#define LANTERN_DROP 0.18  // From the hand to the flame.
#define APEX_SPEED 4.0

enum {
    BLINK_PERIOD = 200,
    BLINK_TICKS = 7,
    EXTRA_ROW = 6, ///< Of the sheet.
};

/// The sprites in EXTRA_ROW.
enum {
    EXTRA_LANTERN,
    EXTRA_ARM,
    EXTRA_BLINK,
    EXTRA_SKID,
    EXTRA_CROUCH,
    EXTRA_APEX,
    EXTRA_LENS,
};

/// A strip of a frame's cell, and how far below its true place it is kept. See assets/sprites.py.
typedef struct Layer {
    Box part;
    double offset;
} Layer;

static const Layer COLLAR = {{{-0.35, -0.99}, {0.35, -0.66}}, -0.75};
static const Layer BODY = {{{-0.7, -0.65}, {0.45, 0.44}}, 0};
static const Layer LEGS = {{{-0.55, 0.46}, {0.45, 0.99}}, 0.375};

static const Vec2 NECK = {-0.1, -0.07};
static const Vec2 SHOULDER = {0.04, 0.04};

Cell hero_sprite_frame(PlayerState state, int state_ticks)
{
    const Animation animation = player_state_animation(state);
    const int frame = state_ticks / animation.ticks_per_frame;
    const int column =
        animation.loops ? frame % animation.frame_count : int_min(frame, animation.frame_count - 1);
    return (Cell){column, animation.row};
}

Cell hero_sprite_frame_of(const Player *player, const Stance *stance)
{
    const bool is_idle = player->state == PLAYER_IDLE;
    const bool is_flying = player->state == PLAYER_JUMP || player->state == PLAYER_AIR;
    if (stance_is_skidding(player)) {
        return (Cell){EXTRA_SKID, EXTRA_ROW};
    }
    if (is_idle && stance->stretch.value < CROUCH_STRETCH) {
        return (Cell){EXTRA_CROUCH, EXTRA_ROW};
    }
    if (is_idle && player->state_ticks % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TICKS) {
        return (Cell){EXTRA_BLINK, EXTRA_ROW};
    }
    if (is_flying && fabs(player->body.velocity.y) < APEX_SPEED) {
        return (Cell){EXTRA_APEX, EXTRA_ROW};
    }
    if (player->state == PLAYER_HANG && stance->facing == player->wall) {
        // The frames that face the wall follow those that face away.
        const Cell frame = hero_sprite_frame(PLAYER_HANG, player->state_ticks);
        return (Cell){frame.x + player_state_animation(PLAYER_HANG).frame_count, frame.y};
    }
    // A recoil or a dash throws the player upward without a jump.
    const bool is_rising = is_flying && player->body.velocity.y < 0;
    return hero_sprite_frame(is_rising ? PLAYER_JUMP : player->state, player->state_ticks);
}

static Placement placement_of(const HeroSprite *sprite)
{
    const Placement whole = stance_placement(&sprite->stance, sprite->position);
    return (Placement){whole.origin, vec2_scale(whole.right, sprite->size),
                       vec2_scale(whole.down, sprite->size)};
}

Vec2 hero_sprite_neck(const HeroSprite *sprite)
{
    return placement_point(placement_of(sprite), NECK);
}

static void draw_layer(Canvas *canvas, const Sheet *sheet, Cell frame, Layer layer,
                       Placement placement, Colour tint)
{
    placement.origin = placement_point(placement, vec2(0, -layer.offset));
    sheet_draw(sheet, canvas, (Sprite){frame.x, frame.y, layer.part}, placement, tint);
}

void hero_sprite_draw(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet, Colour tint,
                      Colour collar)
{
    const Placement body = placement_of(sprite);
    // The legs are sheared, so that each foot meets the ground however the body leans.
    Placement legs = body;
    legs.right.y = legs.right.x * sprite->stance.slope;
    draw_layer(canvas, sheet, sprite->frame, LEGS, legs, tint);
    draw_layer(canvas, sheet, sprite->frame, BODY, body, tint);
    draw_layer(canvas, sheet, sprite->frame, COLLAR, body, collar);
}

static void draw_lantern(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet, Colour tint)
{
    const Placement body = placement_of(sprite);
    const Vec2 shoulder = placement_point(body, SHOULDER);
    const Vec2 flame =
        vec2_lerp(body.origin, stance_flame(&sprite->stance, sprite->position), sprite->size);
    // It swings about its flame, and the hand follows, so that the flame stays in the fan.
    const Placement lantern = placement_turned(flame, sprite->stance.swing.value, sprite->size);
    const Vec2 hand = placement_point(lantern, vec2(0, -LANTERN_DROP));
    const Vec2 arm = vec2_sub(hand, shoulder);
    const Vec2 thickness = vec2_scale(trig_direction(trig_angle(arm) + 90), sprite->size);
    // The arm's sprite is half a tile long.
    sheet_draw(sheet, canvas, (Sprite){EXTRA_ARM, EXTRA_ROW, {{-0.1, -0.12}, {0.65, 0.12}}},
               (Placement){shoulder, vec2_scale(arm, 2), thickness}, tint);

    sheet_draw(sheet, canvas, (Sprite){EXTRA_LENS, EXTRA_ROW, {{0, -0.2}, {0.26, 0.2}}},
               placement_turned(flame, sprite->stance.aim, sprite->size), tint);
    sheet_draw(sheet, canvas, (Sprite){EXTRA_LANTERN, EXTRA_ROW, {{-0.25, -0.1}, {0.25, 0.42}}},
               (Placement){hand, lantern.right, lantern.down}, tint);
}

void hero_sprite_draw_with_lantern(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet,
                                   Colour tint, Colour collar)
{
    // A raised arm goes behind the head, so that it never hides the face.
    const bool is_raised = trig_direction(sprite->stance.aim).y < RAISED_SINE;
    if (is_raised) {
        draw_lantern(sprite, canvas, sheet, tint);
    }
    hero_sprite_draw(sprite, canvas, sheet, tint, collar);
    if (!is_raised) {
        draw_lantern(sprite, canvas, sheet, tint);
    }
}
