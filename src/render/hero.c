#include "render/hero.h"

#include "base/trig.h"
#include "game/interpolation.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- The stance ----

#define SOLE_HALF_WIDTH 0.02
#define MAX_SINK (PLAYER_WIDTH / 2 + 0.1)
#define SKID_SPEED 1.0

#define JUMP_STRETCH 0.32
#define DASH_STRETCH 0.28
#define FALL_STRETCH_PER_SPEED 0.008
#define SQUASH_PER_SPEED 0.018
#define MAX_SQUASH 0.36
#define SLIDE_SQUASH 0.12

// Degrees.
#define LEAN_PER_SPEED 1.1
#define MAX_LEAN 24.0
#define SLIDE_LEAN 30.0 // Backward, feet first.
#define TILT_PER_SLOPE 10.0
#define SLIDE_TILT_PER_SLOPE 32.0
#define SWING_PER_SPEED 2.6
#define MAX_SWING 60.0

// From the fan's origin to the flame.
#define ARM_REST 0.42
#define ARM_REACH 0.52
#define OVERHEAD_REACH 0.7 // Enough to clear the hood.
#define REACH_PER_SPEED 0.014
#define MAX_LEAD 0.34
#define SHOT_THRUST 0.12
#define LANTERN_HALF_SIZE 0.08

// The share of the way left that each tick covers.
#define HAND_RATE 0.45
#define FOOTING_RATE 0.6

typedef struct Footing {
    double sink, slope;
} Footing;

/// On a slope the box rests on one corner, which would leave the feet in the air.
static Footing find_footing(const Game *game, Vec2 position, bool is_grounded)
{
    if (!is_grounded) {
        return (Footing){0};
    }
    const Space space = game_space(game);
    const Box sole = box_around(position, vec2(SOLE_HALF_WIDTH, PLAYER_HEIGHT / 2));
    const Hit hit = physics_cast(&space, sole, vec2(0, MAX_SINK), LAYERS_BLOCKING);
    if (hit.layer == 0 || hit.normal.y > -0.5) {
        return (Footing){0};
    }
    return (Footing){hit.fraction * MAX_SINK, -hit.normal.x / hit.normal.y};
}

Vec2 stance_feet(const Game *game)
{
    const Body *body = &game->player.body;
    const Footing footing = find_footing(game, body->position, body->grounded);
    return vec2_add(body->position, vec2(0, PLAYER_HEIGHT / 2 + footing.sink));
}

bool stance_is_skidding(const Player *player)
{
    return player->state == PLAYER_MOVE && player->body.velocity.x * player->facing < -SKID_SPEED;
}

/// The hero faces the way of the run, wherever a mouse may hold the fan. Only while aiming, or on a
/// wall, does the hero turn toward the fan.
static int wanted_facing(const Game *game)
{
    const Player *player = &game->player;
    const int aimed = real_sign(trig_direction(game->lantern.aim).x);
    if (player->state == PLAYER_HANG && player->wall != 0) {
        return aimed != 0 ? aimed : -player->wall;
    }
    return game->lantern.held_ticks > 0 && aimed != 0 ? aimed : player->facing;
}

/// A runner leans, and holds the lantern further out so that it does not hide the face.
static double wanted_reach(const Game *game)
{
    const Vec2 aim = trig_direction(game->lantern.aim);
    const double lead = REACH_PER_SPEED * aim.x * game->player.body.velocity.x;
    const double level =
        (game->lantern.held_ticks > 0 ? ARM_REACH : ARM_REST) + real_clamp(lead, 0, MAX_LEAD);
    return real_lerp(level, OVERHEAD_REACH, real_max(0, -aim.y));
}

/// As much of `reach` as keeps the lantern out of the rock.
static double clear_reach(const Game *game, double reach)
{
    const Space space = game_space(game);
    const FanQuery fan = lantern_query_now(game);
    const Box lantern = box_around(fan.origin, vec2(LANTERN_HALF_SIZE, LANTERN_HALF_SIZE));
    const Hit hit =
        physics_cast(&space, lantern, vec2_scale(trig_direction(fan.aim), reach), LAYER_SOLID);
    return hit.layer != 0 ? reach * hit.fraction : reach;
}

static Vec2 source_of(const Game *game)
{
    return vec2_sub(lantern_query_now(game).origin, game->player.body.position);
}

Stance stance_create(const Game *game)
{
    const Footing footing =
        find_footing(game, game->player.body.position, game->player.body.grounded);
    return (Stance){.facing = wanted_facing(game),
                    .aim = game->lantern.aim,
                    .source = source_of(game),
                    .reach = clear_reach(game, wanted_reach(game)),
                    .sink = footing.sink,
                    .slope = footing.slope};
}

/// A likely stance for a ghost, of which only this much is recorded.
static Stance stance_guess(const Game *game, Vec2 position, PlayerState state, int facing)
{
    const Footing footing = find_footing(
        game, position, state == PLAYER_IDLE || state == PLAYER_MOVE || state == PLAYER_SLIDE);
    const double haste = state == PLAYER_DASH ? 1 : 0.5 * (state == PLAYER_MOVE);
    return (Stance){
        .facing = facing,
        .lean.value = (state == PLAYER_SLIDE ? -SLIDE_LEAN : MAX_LEAN * haste) * facing,
        .swing.value = MAX_SWING * haste * facing,
        .aim = facing > 0 ? 0 : 180,
        .source = source_of(game),
        .reach = ARM_REST,
        .sink = footing.sink,
        .slope = footing.slope,
    };
}

static Spring spring_toward(Spring spring, double target, double stiffness, double speed_kept)
{
    const double speed = (spring.speed + (target - spring.value) * stiffness) * speed_kept;
    return (Spring){spring.value + speed, speed};
}

static double dash_stretch(Vec2 direction)
{
    return DASH_STRETCH * (fabs(direction.y) - fabs(direction.x));
}

static double wanted_stretch(const Player *player)
{
    if (player->state == PLAYER_SLIDE) {
        return -SLIDE_SQUASH;
    }
    return player->state == PLAYER_DASH
               ? 0.6 * dash_stretch(player->dash_direction)
               : FALL_STRETCH_PER_SPEED * real_max(0, player->body.velocity.y);
}

static void react_to_event(Stance *stance, const Event *event)
{
    if (event->kind == EVENT_JUMP || event->kind == EVENT_WALL_JUMP) {
        stance->stretch = (Spring){.value = JUMP_STRETCH};
    } else if (event->kind == EVENT_LAND) {
        stance->stretch =
            (Spring){.value = -real_clamp(SQUASH_PER_SPEED * event->vector.y, 0, MAX_SQUASH)};
    } else if (event->kind == EVENT_DASH) {
        stance->stretch = (Spring){.value = dash_stretch(event->vector)};
    } else if (event->kind == EVENT_SHOT) {
        stance->reach += SHOT_THRUST;
        stance->lean.speed -= 7 * event->vector.x;
        stance->swing.speed -= 22 * event->vector.x;
    }
}

Stance stance_next(Stance last, const Game *game)
{
    const Player *player = &game->player;
    const double speed = game->won ? 0 : player->body.velocity.x;
    Stance stance = stance_create(game);
    stance.reach = real_lerp(last.reach, stance.reach, HAND_RATE);
    stance.sink = real_lerp(last.sink, stance.sink, FOOTING_RATE);
    stance.slope = real_lerp(last.slope, stance.slope, FOOTING_RATE);

    const double lean = player->state == PLAYER_SLIDE
                            ? -SLIDE_LEAN * player->facing
                            : real_clamp(LEAN_PER_SPEED * speed, -MAX_LEAN, MAX_LEAN);
    const double swing = real_clamp(SWING_PER_SPEED * speed, -MAX_SWING, MAX_SWING);
    const double tilt = player->state == PLAYER_SLIDE ? SLIDE_TILT_PER_SLOPE : TILT_PER_SLOPE;
    stance.lean = spring_toward(last.lean, lean + tilt * stance.slope, 0.3, 0.6);
    stance.swing = spring_toward(last.swing, swing, 0.07, 0.88);
    stance.stretch = spring_toward(last.stretch, wanted_stretch(player), 0.12, 0.7);
    for (int i = 0; i < game->events.count; i++) {
        react_to_event(&stance, &game->events.items[i]);
    }
    stance.reach = clear_reach(game, stance.reach);
    return stance;
}

static Stance stance_between(Stance from, Stance to, double fraction)
{
    Stance stance = to;
    stance.stretch.value = real_lerp(from.stretch.value, to.stretch.value, fraction);
    stance.lean.value = real_lerp(from.lean.value, to.lean.value, fraction);
    stance.swing.value = real_lerp(from.swing.value, to.swing.value, fraction);
    stance.aim = interpolation_aim(to.aim, from.aim, 1 - fraction);
    stance.reach = real_lerp(from.reach, to.reach, fraction);
    stance.sink = real_lerp(from.sink, to.sink, fraction);
    stance.slope = real_lerp(from.slope, to.slope, fraction);
    return stance;
}

Vec2 stance_flame(const Stance *stance, Vec2 position)
{
    return vec2_add(vec2_add(position, stance->source),
                    vec2_scale(trig_direction(stance->aim), stance->reach));
}

// ---- The sprite ----
//
// It is put together from layers of the sheet, which are placed and tinted separately.

#define CROUCH_STRETCH (-0.14)
#define RAISED_SINE (-0.3) // The arm counts as raised if the sine of the aim is below this.
#define LANTERN_DROP 0.18  // From the hand to the flame.
#define APEX_SPEED 4.0

enum {
    BLINK_PERIOD = 200,
    BLINK_TICKS = 7,
    EXTRA_ROW = 6, ///< The row of the sheet that is no state's animation.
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

/// The frame of a state's animation.
static Cell animation_frame(PlayerState state, int state_ticks)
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
        const Cell frame = animation_frame(PLAYER_HANG, player->state_ticks);
        return (Cell){frame.x + player_state_animation(PLAYER_HANG).frame_count, frame.y};
    }
    // A recoil or a dash throws the player upward without a jump.
    const bool is_rising = is_flying && player->body.velocity.y < 0;
    return animation_frame(is_rising ? PLAYER_JUMP : player->state, player->state_ticks);
}

/// Where the sprite goes. It bends about the feet.
static Placement placement_of(const HeroSprite *sprite)
{
    const Stance *stance = &sprite->stance;
    // Squash and stretch: the width shrinks as the height grows, so the area stays the same.
    const double height = exp(stance->stretch.value);
    const Vec2 across = trig_direction(stance->lean.value);
    const Vec2 right = vec2_scale(across, stance->facing / height);
    const Vec2 down = vec2_scale(vec2(-across.y, across.x), height);
    const Vec2 feet = {sprite->position.x, sprite->position.y + PLAYER_HEIGHT / 2 + stance->sink};
    return (Placement){vec2_sub(feet, vec2_scale(down, PLAYER_HEIGHT / 2)),
                       vec2_scale(right, sprite->size), vec2_scale(down, sprite->size)};
}

/// Where the scarf is tied.
static Vec2 neck_of(const HeroSprite *sprite)
{
    return placement_point(placement_of(sprite), NECK);
}

static void draw_layer(Canvas *canvas, const Sheet *sheet, Cell frame, Layer layer,
                       Placement placement, Colour tint)
{
    placement.origin = placement_point(placement, vec2(0, -layer.offset));
    sheet_draw(sheet, canvas, (Sprite){frame.x, frame.y, layer.part}, placement, tint);
}

static void draw_body(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet, Colour tint,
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

/// The body, with the arm and the lantern that swings from it.
static void draw_with_lantern(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet,
                              Colour tint, Colour collar)
{
    // A raised arm goes behind the head, so that it never hides the face.
    const bool is_raised = trig_direction(sprite->stance.aim).y < RAISED_SINE;
    if (is_raised) {
        draw_lantern(sprite, canvas, sheet, tint);
    }
    draw_body(sprite, canvas, sheet, tint, collar);
    if (!is_raised) {
        draw_lantern(sprite, canvas, sheet, tint);
    }
}

// ---- The scarf ----
//
// A Verlet chain of knots, which is dragged by the neck and stirred by a breeze.

#define SCARF_LINK 0.085
#define SCARF_MAX_LINK 0.135 // Speed draws it out this far.
#define SCARF_SPEED_KEPT 0.45
#define SCARF_PULL 0.3 // The share of the way to its place in the breeze that a tick covers.
#define SCARF_RIPPLE 0.55
#define FLUTTER_PER_SPEED 0.35
#define MAX_FLUTTER 0.06
#define SCARF_WIDTH 0.16
#define SCARF_TIP_WIDTH 0.07

/// `breeze` is the way that it streams when the player stands still. It must not be zero.
static void scarf_tick(Scarf *scarf, Vec2 neck, Vec2 breeze, int tick)
{
    const Vec2 travel = vec2_sub(neck, scarf->knots[0]);
    const double speed = vec2_length(travel);
    const Vec2 across = speed > 0 ? vec2(-travel.y / speed, travel.x / speed) : vec2(0, 0);
    const double flutter = real_min(FLUTTER_PER_SPEED * speed, MAX_FLUTTER);
    scarf->previous[0] = scarf->knots[0];
    scarf->knots[0] = neck;
    for (int i = 1; i < SCARF_KNOTS; i++) {
        const double share = (double)i / SCARF_KNOTS;
        const Vec2 leader = scarf->knots[i - 1];
        const Vec2 wind =
            vec2(breeze.x, breeze.y + SCARF_RIPPLE * share * sin(0.1 * tick - 0.8 * i));
        // The knot keeps some of its speed, is pulled toward where the wind would hold it, and
        // flutters across the way that the hero runs. Last, its link is kept from overstretching.
        const Vec2 drift =
            vec2_scale(vec2_sub(scarf->knots[i], scarf->previous[i]), SCARF_SPEED_KEPT);
        Vec2 link = vec2_lerp(vec2_sub(vec2_add(scarf->knots[i], drift), leader),
                              vec2_with_length(wind, SCARF_LINK), SCARF_PULL);
        link = vec2_add(link, vec2_scale(across, flutter * share * sin(0.55 * tick - 1.0 * i)));
        if (vec2_length(link) > SCARF_MAX_LINK) {
            link = vec2_with_length(link, SCARF_MAX_LINK);
        }
        scarf->previous[i] = scarf->knots[i];
        scarf->knots[i] = vec2_add(leader, link);
    }
}

/// At a `size` under 1 it is drawn in toward `neck`.
static void scarf_draw(const Scarf *scarf, Canvas *canvas, double tick_fraction, Vec2 neck,
                       double size, Colour colour)
{
    const Vec2 root = vec2_lerp(scarf->previous[0], scarf->knots[0], tick_fraction);
    Vec2 points[SCARF_KNOTS];
    for (int i = 0; i < SCARF_KNOTS; i++) {
        const Vec2 knot = vec2_lerp(scarf->previous[i], scarf->knots[i], tick_fraction);
        points[i] = vec2_add(neck, vec2_scale(vec2_sub(knot, root), size));
    }
    for (int i = SCARF_KNOTS - 1; i > 0; i--) {
        const double share = (double)i / (SCARF_KNOTS - 1);
        const Colour cloth = colour_mix(colour, colour_hex(PALETTE_ROCK), 0.2 * (1 - share));
        draw_line(canvas, (Segment){points[i - 1], points[i]},
                  size * real_lerp(SCARF_WIDTH, SCARF_TIP_WIDTH, share * share), cloth);
    }
}

// ---- The hero ----
//
// Round the sprite go the signs of spent focus, dash and recoil.

#define HALO_RADIUS 1.5
#define SPENT_RING_RADIUS 0.68
#define METER_HEIGHT 1.2 // Clear of a raised lantern.
#define LOW_FOCUS 0.3
#define AFTERIMAGE_TICKS 18.0
#define GHOST_OPACITY 0.48

enum {
    SCARF_READY = 0xff5f3c,
    SCARF_SPENT = 0x45b4ff,
    GHOST = 0x9fdcff,
    AFTERIMAGE_INTERVAL = 2,
};

static HeroSprite sprite_of(const Player *player, Vec2 position, Stance stance)
{
    return (HeroSprite){hero_sprite_frame_of(player, &stance), position, stance, 1};
}

/// Against a wall the scarf has no room behind, and streams upward.
static Vec2 breeze_of(const Player *player, int facing)
{
    return player->state == PLAYER_HANG ? vec2(-0.1 * player->wall, -1) : vec2(-facing, 0.35);
}

Hero hero_create(const Game *game)
{
    const Player *player = &game->player;
    const Stance stance = stance_create(game);
    const HeroSprite sprite = sprite_of(player, player->body.position, stance);
    const Vec2 breeze = breeze_of(player, stance.facing);
    Hero hero = {.previous_stance = stance, .stance = stance};
    for (int i = 0; i < SCARF_KNOTS; i++) {
        hero.scarf.previous[i] = hero.scarf.knots[i] =
            vec2_add(neck_of(&sprite), vec2_with_length(breeze, SCARF_LINK * i));
    }
    return hero;
}

void hero_tick(Hero *hero, const Game *game, int tick)
{
    if (pose_has_returned(game)) {
        *hero = hero_create(game);
    }
    const Player *player = &game->player;
    hero->previous_stance = hero->stance;
    hero->stance = stance_next(hero->stance, game);

    const HeroSprite sprite = sprite_of(player, player->body.position, hero->stance);
    scarf_tick(&hero->scarf, neck_of(&sprite), breeze_of(player, hero->stance.facing), tick);
    if (player->state == PLAYER_DASH && player->state_ticks % AFTERIMAGE_INTERVAL == 1 &&
        game_is_in_play(game)) {
        hero->afterimages[hero->afterimage_count++ % HERO_AFTERIMAGES] =
            (Afterimage){sprite, tick + 1};
    }
}

/// A cold, broken ring stands in for the warm halo while the recoil is spent.
static void draw_halo(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double presence = scene->pose.presence;
    if (scene->game->player.has_recoil) {
        draw_glow(canvas, centre, HALO_RADIUS,
                  colour_glow(colour_hex(PALETTE_LANTERN), 0.2 * presence));
        return;
    }
    for (int i = 0; i < 6; i++) {
        draw_arc(canvas, (Arc){centre, SPENT_RING_RADIUS, 2 * scene->ticks + 60 * i, 30}, 0.05,
                 colour_faded(colour_hex(PALETTE_SPENT), 0.8 * presence));
    }
}

static void draw_focus(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double focus = lantern_focus(&scene->game->lantern, &scene->game->tuning);
    if (scene->game->lantern.focus_spent == 0) {
        return;
    }
    const double opacity = scene->pose.presence * real_clamp(20 * (1 - focus), 0, 1);
    const Box meter = box_around(vec2(centre.x, centre.y - METER_HEIGHT), vec2(0.45, 0.05));
    const Colour colour = colour_hex(focus > LOW_FOCUS ? PALETTE_FLASH : PALETTE_EMBER);
    draw_rounded_box(canvas, box_grown(meter, 0.075), 0.12, colour_faded(colour, 0.7 * opacity));
    draw_rounded_box(canvas, box_grown(meter, 0.04), 0.09,
                     colour_faded(colour_hex(PALETTE_PANEL), opacity));
    if (focus > 0) {
        const Box full = {meter.min, {real_lerp(meter.min.x, meter.max.x, focus), meter.max.y}};
        draw_rounded_box(canvas, full, 0.04, colour_faded(colour, opacity));
    }
}

/// Part paint and part added light, so that it shows both in the dark and in the lantern's glow.
static Colour ghostly(uint32_t rgb, double strength)
{
    const Colour colour = colour_hex(rgb);
    return colour_mix(colour_faded(colour, strength), colour_glow(colour, strength), 0.35);
}

static void draw_afterimages(const Hero *hero, Canvas *canvas, const Sheet *sheet, double ticks)
{
    for (int i = 0; i < int_min(hero->afterimage_count, HERO_AFTERIMAGES); i++) {
        const double left = 1 - (ticks - hero->afterimages[i].tick) / AFTERIMAGE_TICKS;
        if (left > 0 && left <= 1) {
            const Colour tint = ghostly(SCARF_SPENT, 0.7 * left);
            draw_body(&hero->afterimages[i].sprite, canvas, sheet, tint, tint);
        }
    }
}

/// The hero collapses at a death, is drawn up into the goal, and pops back at the checkpoint.
static void follow_presence(HeroSprite *sprite, const Scene *scene)
{
    const double presence = scene->pose.presence;
    if (scene->game->dead_ticks > 0) {
        sprite->size = real_clamp(3 * (presence - 0.5), 0, 1.2);
        return;
    }
    sprite->size = presence * (1 + 1.8 * presence * (1 - presence));
    sprite->stance.stretch.value += 0.8 * (1 - presence);
}

void hero_draw(const Hero *hero, Canvas *canvas, const Sheet *sheet, const Scene *scene,
               double tick_fraction)
{
    draw_afterimages(hero, canvas, sheet, scene->ticks);
    const Stance stance = stance_between(hero->previous_stance, hero->stance, tick_fraction);
    HeroSprite sprite = sprite_of(&scene->game->player, scene->pose.position, stance);
    follow_presence(&sprite, scene);
    if (sprite.size <= 0) {
        return;
    }
    const Vec2 centre = vec2(sprite.position.x, sprite.position.y + stance.sink);
    const Colour cloth = colour_hex(scene->game->player.has_dash ? SCARF_READY : SCARF_SPENT);
    const Colour white = colour_hex(PALETTE_WHITE);
    draw_halo(canvas, scene, centre);
    draw_focus(canvas, scene, centre);
    scarf_draw(&hero->scarf, canvas, tick_fraction, neck_of(&sprite), sprite.size, cloth);
    draw_with_lantern(&sprite, canvas, sheet, white, cloth);
}

void hero_draw_ghost(const GhostPose *ghost, Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    if (!ghost->shown || !scene_shows(scene, box_around(ghost->position, vec2(1, 1)))) {
        return;
    }
    const HeroSprite sprite = {
        .frame = animation_frame(ghost->state, ghost->state_ticks),
        .position = ghost->position,
        .stance = stance_guess(scene->game, ghost->position, ghost->state, ghost->facing),
        .size = 1,
    };
    const Colour tint = ghostly(GHOST, GHOST_OPACITY);
    draw_with_lantern(&sprite, canvas, sheet, tint, tint);
}
