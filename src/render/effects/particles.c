#include "render/effects/particles.h"

#include "base/trig.h"
#include "render/camera.h"
#include "render/gl/draw.h"
#include "render/hero.h"
#include "render/palette.h"

// ---- The pool ----

#define MAX_SPIN 22.0
#define BOUNCE 0.4
#define BOUNCE_GRIP 0.65 // The share of its speed and spin that a bounce leaves.
#define STREAK_SECONDS 0.035

/// A particle at the moment shown.
typedef struct ShownParticle {
    const Particle *particle;
    Vec2 centre;
    double turn;
    double left; ///< From 1 at its birth to 0 at its end.
    double heat; ///< How far a light is bleached toward white.
} ShownParticle;

static void draw_dust(Canvas *canvas, ShownParticle shown)
{
    const double swell = real_min(1, 0.5 + 4 * (1 - shown.left));
    draw_disc(canvas, shown.centre, shown.particle->size * swell * sqrt(shown.left),
              colour_faded(shown.particle->colour, 0.7 * real_min(1, 1.6 * shown.left)));
}

/// Rock's dust spreads and thins, with no outline.
static void draw_cloud(Canvas *canvas, ShownParticle shown)
{
    const double radius = shown.particle->size * real_lerp(3.4, 2.2, shown.left * shown.left);
    draw_glow(canvas, shown.centre, radius,
              colour_faded(shown.particle->colour,
                           0.6 * shown.left * real_min(1, 0.4 + 5 * (1 - shown.left))));
}

static void draw_chip(Canvas *canvas, ShownParticle shown)
{
    const Particle *chip = shown.particle;
    const double size = chip->size * real_min(1, 4 * shown.left);
    const int corners = 3 + chip->ticks % 3;
    const Colour shade = colour_mix(chip->colour, colour_hex(PALETTE_ROCK), 0.5);
    draw_polygon(canvas, (Polygon){shown.centre, size, corners, shown.turn}, shade);
    // The lit face stays on top however it turns.
    const Vec2 face = vec2(shown.centre.x - 0.08 * size, shown.centre.y - 0.15 * size);
    draw_polygon(canvas, (Polygon){face, 0.7 * size, corners, shown.turn}, chip->colour);
}

static Colour light_of(ShownParticle shown)
{
    return colour_mix(shown.particle->colour, colour_hex(PALETTE_FLASH), shown.heat);
}

static void draw_spark(Canvas *canvas, ShownParticle shown)
{
    const Vec2 streak = vec2_scale(shown.particle->velocity, STREAK_SECONDS);
    draw_line(canvas, (Segment){vec2_sub(shown.centre, streak), shown.centre},
              2 * shown.particle->size * shown.left,
              colour_faded(light_of(shown), real_min(1, 3 * shown.left)));
}

static void draw_mote(Canvas *canvas, ShownParticle shown)
{
    draw_polygon(canvas, (Polygon){shown.centre, shown.particle->size * sqrt(shown.left), 4, 0},
                 colour_faded(light_of(shown), real_min(1, 3 * shown.left)));
}

static void draw_confetti(Canvas *canvas, ShownParticle shown)
{
    const double size = shown.particle->size * real_min(1, 4 * shown.left);
    const Segment flake = {draw_point_toward(shown.centre, shown.turn, size),
                           draw_point_toward(shown.centre, shown.turn, -size)};
    const double width = size * (0.3 + 0.8 * fabs(trig_direction(0.7 * shown.turn).y));
    draw_gradient_line(canvas, flake, width, shown.particle->colour, shown.particle->colour);
}

static const struct {
    double gravity;    ///< Tiles a second, each second.
    double speed_kept; ///< In each tick.
    bool bounces;
    void (*draw)(Canvas *canvas, ShownParticle shown);
} KINDS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_DUST] = {-3, 0.89, false, draw_dust},
    [PARTICLE_CLOUD] = {-3, 0.91, false, draw_cloud},
    [PARTICLE_GRIT] = {22, 0.98, true, draw_dust},
    [PARTICLE_CHIP] = {42, 0.99, true, draw_chip},
    [PARTICLE_SPARK] = {9, 0.9, false, draw_spark},
    [PARTICLE_MOTE] = {-5, 0.93, false, draw_mote},
    [PARTICLE_CONFETTI] = {9, 0.945, true, draw_confetti},
};

static Particle *take_slot(Particles *particles)
{
    const bool is_full = particles->count == PARTICLES_MAX;
    return &particles->items[is_full ? random_below(&particles->random, PARTICLES_MAX)
                                     : particles->count++];
}

void particles_spray(Particles *particles, const Spray *spray, Vec2 origin, double aim)
{
    Random *random = &particles->random;
    for (int i = 0; i < spray->count; i++) {
        // One draw a statement, as C leaves the order within an initialiser open.
        Particle particle = {.kind = spray->kind, .colour = colour_hex(spray->colour)};
        particle.position.x = origin.x + spray->scatter.x * random_between(random, -1, 1);
        particle.position.y = origin.y + spray->scatter.y * random_between(random, -1, 1);
        particle.previous = particle.position;
        // Each has a sector of the cone to itself, so that a few never clump.
        const double share = (i + random_between(random, 0, 1)) / spray->count;
        particle.velocity = vec2_scale(trig_direction(aim + spray->cone * (share - 0.5)),
                                       spray->speed * random_between(random, 0.35, 1));
        particle.size = spray->size * random_between(random, 0.55, 1);
        particle.turn = random_between(random, 0, 360);
        particle.spin = random_between(random, -MAX_SPIN, MAX_SPIN);
        particle.ticks = real_ceil(spray->ticks * random_between(random, 0.6, 1));
        *take_slot(particles) = particle;
    }
}

static void move(Particle *particle, const Space *space)
{
    particle->velocity = vec2_scale(particle->velocity, KINDS[particle->kind].speed_kept);
    particle->velocity.y += KINDS[particle->kind].gravity * TICK_SECONDS;
    Vec2 step = vec2_scale(particle->velocity, TICK_SECONDS);
    if (KINDS[particle->kind].bounces) {
        const Box box = box_around(particle->position, vec2_scale(vec2(1, 1), particle->size / 2));
        const Hit hit = physics_cast(space, box, step, LAYERS_BLOCKING);
        if (hit.layer != 0) {
            const double into = vec2_dot(particle->velocity, hit.normal);
            const Vec2 along = vec2_sub(particle->velocity, vec2_scale(hit.normal, into));
            particle->velocity =
                vec2_sub(vec2_scale(along, BOUNCE_GRIP), vec2_scale(hit.normal, BOUNCE * into));
            particle->spin *= BOUNCE_GRIP;
            step = vec2_scale(step, hit.fraction);
        }
    }
    particle->previous = particle->position;
    particle->position = vec2_add(particle->position, step);
    particle->turn += particle->spin;
}

/// Particles collide only with edges, so one that starts inside rock would sink on through it in
/// plain view.
static bool is_buried(const Particle *particle, const Terrain *terrain)
{
    return KINDS[particle->kind].bounces && particle->velocity.y > 0 &&
           terrain->shapes[terrain_tile(terrain, cell_at(particle->position))].is_square;
}

void particles_tick(Particles *particles, const Space *space)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        if (++particle.age <= particle.ticks && !is_buried(&particle, space->terrain)) {
            move(&particle, space);
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, Canvas *canvas, const Scene *scene,
                    double tick_fraction)
{
    const Box seen = box_grown(view_box(&scene->view), 1);
    const double lag = 1 - tick_fraction;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        const double left = 1 - (particle->age - lag) / particle->ticks;
        const ShownParticle shown = {
            .particle = particle,
            .centre = vec2_lerp(particle->previous, particle->position, tick_fraction),
            .turn = particle->turn - particle->spin * lag,
            .left = left,
            .heat = scene->no_flashes ? 0 : 0.8 * left * left,
        };
        if (left > 0 && box_overlaps(seen, (Box){shown.centre, shown.centre})) {
            KINDS[particle->kind].draw(canvas, shown);
        }
    }
}

// ---- Emitters ----
//
// Particles are thrown up at the game's events, under the player's feet and from loose rock.

#define UP 270.0
#define DOWN 90.0
#define GRAZING 74.0 // From upright, for dust that rolls along the ground.
#define HARD_LANDING_SPEED 17.0
#define FOOTFALL_SPEED 4.0
#define SPARK_SPEED 16.0

enum {
    PUFF = 0xd9d6d2,
    BRITTLE_LIGHT = 0xc98655,
    BRITTLE_DARK = 0x7d4a2d,
    HARD_LIGHT = 0xa9a2ff,
    HARD_DARK = 0x5450ad,
    CLOAK = 0xf4ecd9,

    FOOTFALL_TICKS = 6,
    TRICKLE_TICKS = 3,
    MAX_TRICKLES = 24, ///< In a tick, so that a large piece leaves room in the pool.
};

/// Which way a spray goes.
typedef enum Heading {
    HEADING_UP,
    HEADING_LEFT,
    HEADING_RIGHT,
    HEADING_ALONG, ///< The event's vector.
    HEADING_BACK,
} Heading;

static const struct {
    EventKind event;
    Heading heading;
    Spray spray;
} EMITTERS[] = {
    {EVENT_DASH, HEADING_BACK, {PARTICLE_DUST, 6, PUFF, 7, 100, 0.18, 20, {0.1, 0.2}}},
    {EVENT_SHOT, HEADING_ALONG, {PARTICLE_SPARK, 6, PALETTE_FAN, 20, 40, 0.04, 12, {0, 0}}},
    {EVENT_RECOIL, HEADING_BACK, {PARTICLE_SPARK, 9, PALETTE_LANTERN, 18, 80, 0.06, 16, {0, 0}}},
    {EVENT_BREAK, HEADING_UP, {PARTICLE_CLOUD, 4, PALETTE_DUST, 4, 360, 0.36, 30, {0.3, 0.3}}},
    {EVENT_BREAK, HEADING_BACK, {PARTICLE_SPARK, 3, PALETTE_FAN, 16, 200, 0.05, 16, {0.3, 0.3}}},
    {EVENT_CRYSTAL, HEADING_UP, {PARTICLE_SPARK, 10, PALETTE_CRYSTAL, 17, 360, 0.06, 20, {0, 0}}},
    {EVENT_CRYSTAL, HEADING_UP, {PARTICLE_CHIP, 6, PALETTE_CRYSTAL, 9, 200, 0.13, 36, {0.1, 0.2}}},
    {EVENT_CHECKPOINT,
     HEADING_UP,
     {PARTICLE_SPARK, 12, PALETTE_CHECKPOINT, 18, 90, 0.06, 28, {0, 0}}},
    {EVENT_CHECKPOINT,
     HEADING_UP,
     {PARTICLE_MOTE, 12, PALETTE_CHECKPOINT, 6, 160, 0.12, 70, {0.2, 0.2}}},
    {EVENT_DEATH, HEADING_UP, {PARTICLE_SPARK, 14, PALETTE_DANGER, 26, 360, 0.07, 18, {0, 0}}},
    {EVENT_DEATH, HEADING_UP, {PARTICLE_CONFETTI, 9, CLOAK, 11, 300, 0.11, 23, {0.2, 0.3}}},
    {EVENT_RESPAWN, HEADING_UP, {PARTICLE_MOTE, 8, PALETTE_LANTERN, 3, 120, 0.09, 44, {0.4, 0.3}}},
    {EVENT_WIN, HEADING_UP, {PARTICLE_SPARK, 22, PALETTE_GOAL, 32, 360, 0.08, 34, {0, 0}}},
    {EVENT_WIN, HEADING_UP, {PARTICLE_MOTE, 22, PALETTE_GOAL, 7, 200, 0.14, 110, {0.4, 0.5}}},
    {EVENT_WIN, HEADING_UP, {PARTICLE_CONFETTI, 20, PALETTE_LANTERN, 24, 140, 0.13, 150, {0, 0}}},
    {EVENT_WIN, HEADING_UP, {PARTICLE_CONFETTI, 20, PALETTE_CRYSTAL, 21, 160, 0.13, 150, {0, 0}}},
    {EVENT_WIN, HEADING_UP, {PARTICLE_CONFETTI, 20, PALETTE_EMBER, 18, 120, 0.13, 150, {0, 0}}},
    {EVENT_FIRE, HEADING_ALONG, {PARTICLE_SPARK, 6, PALETTE_DANGER, 18, 50, 0.05, 14, {0, 0}}},
    {EVENT_BULLET_HIT, HEADING_UP, {PARTICLE_SPARK, 10, PALETTE_DANGER, 13, 360, 0.05, 18, {0, 0}}},
    {EVENT_BULLET_WIPED,
     HEADING_UP,
     {PARTICLE_MOTE, 8, PALETTE_FAN_WIDE, 6, 360, 0.11, 34, {0, 0}}},
    {EVENT_RICOCHET, HEADING_ALONG, {PARTICLE_SPARK, 6, PALETTE_FLASH, 15, 70, 0.04, 12, {0, 0}}},
    {EVENT_LAMP, HEADING_UP, {PARTICLE_SPARK, 12, PALETTE_LANTERN, 15, 360, 0.055, 24, {0, 0}}},
    {EVENT_LAMP, HEADING_UP, {PARTICLE_MOTE, 5, PALETTE_LANTERN, 3, 180, 0.1, 50, {0.2, 0.2}}},
    {EVENT_DOOR, HEADING_UP, {PARTICLE_CLOUD, 10, PALETTE_DUST, 5, 360, 0.26, 40, {0.4, 0.9}}},
    {EVENT_EMBER, HEADING_UP, {PARTICLE_SPARK, 14, PALETTE_EMBER, 20, 360, 0.07, 26, {0, 0}}},
    {EVENT_EMBER, HEADING_UP, {PARTICLE_MOTE, 16, PALETTE_EMBER, 7, 360, 0.14, 70, {0.1, 0.1}}},
    {EVENT_ROCK_LOOSE, HEADING_UP, {PARTICLE_CLOUD, 5, PALETTE_DUST, 4, 360, 0.24, 30, {0.4, 0.4}}},
    {EVENT_ROCK_LAND, HEADING_LEFT, {PARTICLE_CLOUD, 3, PALETTE_DUST, 11, 30, 0.27, 42, {0.4, 0}}},
    {EVENT_ROCK_LAND, HEADING_RIGHT, {PARTICLE_CLOUD, 3, PALETTE_DUST, 11, 30, 0.27, 42, {0.4, 0}}},
    {EVENT_ROCK_LAND, HEADING_UP, {PARTICLE_GRIT, 3, PALETTE_DUST, 7, 140, 0.08, 40, {0.5, 0}}},
    {EVENT_CRUSH, HEADING_UP, {PARTICLE_SPARK, 16, PALETTE_DANGER, 24, 360, 0.07, 24, {0, 0}}},
    {EVENT_CRUSH,
     HEADING_UP,
     {PARTICLE_CHIP, 9, PALETTE_METAL_LIGHT, 14, 220, 0.16, 60, {0.2, 0.1}}},
    {EVENT_DAZZLE, HEADING_UP, {PARTICLE_SPARK, 8, PALETTE_FLASH, 12, 360, 0.05, 14, {0, 0}}},
    {EVENT_BURN, HEADING_UP, {PARTICLE_SPARK, 14, PALETTE_BEACON, 20, 360, 0.06, 22, {0, 0}}},
    {EVENT_BURN, HEADING_UP, {PARTICLE_MOTE, 14, PALETTE_EMBER, 4, 120, 0.13, 70, {0.3, 0.3}}},
    {EVENT_WOUND, HEADING_UP, {PARTICLE_SPARK, 22, PALETTE_BEACON, 52, 360, 0.06, 36, {1, 1}}},
    {EVENT_WOUND, HEADING_UP, {PARTICLE_MOTE, 18, PALETTE_EMBER, 16, 360, 0.13, 110, {1.5, 1.5}}},
    {EVENT_BURST, HEADING_UP, {PARTICLE_SPARK, 16, PALETTE_POD, 30, 360, 0.08, 18, {0, 0}}},
    {EVENT_BURST, HEADING_UP, {PARTICLE_MOTE, 10, PALETTE_POD, 8, 360, 0.12, 60, {0.3, 0.3}}},
};

static const Spray FOOTFALL = {PARTICLE_DUST, 2, PUFF, 3, 40, 0.12, 20, {0.08, 0}};
static const Spray SKID = {PARTICLE_DUST, 2, PUFF, 8, 35, 0.17, 22, {0.1, 0}};
static const Spray KICK = {PARTICLE_DUST, 6, PUFF, 6, 150, 0.17, 22, {0.12, 0.03}};
static const Spray HEELS = {PARTICLE_SPARK, 1, PALETTE_LANTERN, 12, 40, 0.04, 14, {0.1, 0}};
static const Spray SCRAPE = {PARTICLE_DUST, 1, PUFF, 2, 50, 0.12, 20, {0.02, 0.1}};
static const Spray WAKE = {PARTICLE_SPARK, 2, PALETTE_CRYSTAL, 9, 12, 0.035, 16, {0.3, 0.3}};
static const Spray TRICKLE = {PARTICLE_GRIT, 2, PALETTE_DUST, 3, 60, 0.09, 34, {0.5, 0}};
static const Spray SHED = {PARTICLE_CLOUD, 1, PALETTE_DUST, 2, 90, 0.2, 36, {0.5, 0}};

static void spray_debris(Particles *particles, const Event *event)
{
    const bool is_hard = event->tile == TILE_HARD;
    const double aim = trig_angle(vec2_add(event->vector, vec2(0, -1.2)));
    Spray chips = {PARTICLE_CHIP, 4, is_hard ? HARD_DARK : BRITTLE_DARK, 10, 200, 0.27, 64,
                   {0.3, 0.3}};
    particles_spray(particles, &chips, event->position, aim);
    chips.colour = is_hard ? HARD_LIGHT : BRITTLE_LIGHT;
    chips.speed = 14;
    chips.size = 0.16;
    particles_spray(particles, &chips, event->position, aim);
}

/// Dust rolls out both ways along the ground, and farther after a longer fall.
static void spray_landing(Particles *particles, const Game *game, double speed)
{
    const double force = real_clamp(speed / HARD_LANDING_SPEED, 0.3, 1.2);
    const Spray roll = {
        PARTICLE_DUST, real_ceil(4 * force), PUFF, 8 * force, 24, 0.1 + 0.1 * force, 24, {0.15, 0}};
    const double up = trig_angle(game->player.body.ground_normal);
    particles_spray(particles, &roll, stance_feet(game), up - GRAZING);
    particles_spray(particles, &roll, stance_feet(game), up + GRAZING);
}

static void emit_for_event(Particles *particles, const Game *game, const Event *event)
{
    for (int i = 0; i < COUNT_OF(EMITTERS); i++) {
        if (EMITTERS[i].event == event->kind) {
            const double along = trig_angle(event->vector);
            const double aims[] = {[HEADING_UP] = UP,
                                   [HEADING_LEFT] = UP - GRAZING,
                                   [HEADING_RIGHT] = UP + GRAZING,
                                   [HEADING_ALONG] = along,
                                   [HEADING_BACK] = along + 180};
            Spray spray = EMITTERS[i].spray;
            spray.speed *= shake_weight(event);
            spray.size *= sqrt(shake_weight(event));
            particles_spray(particles, &spray, event->position, aims[EMITTERS[i].heading]);
        }
    }
    const int away = real_sign(event->vector.x);
    if (event->kind == EVENT_BREAK) {
        spray_debris(particles, event);
    } else if (event->kind == EVENT_LAND) {
        spray_landing(particles, game, event->vector.y);
    } else if (event->kind == EVENT_JUMP) {
        particles_spray(particles, &KICK, vec2_add(event->position, vec2(0, PLAYER_HEIGHT / 2)),
                        UP);
    } else if (event->kind == EVENT_WALL_JUMP) {
        const Vec2 wall = vec2_add(event->position, vec2(-away * PLAYER_WIDTH / 2, 0.2));
        particles_spray(particles, &KICK, wall, UP + 90 * away);
    }
}

static void emit_for_player(Particles *particles, const Game *game)
{
    const Player *player = &game->player;
    const Body *body = &player->body;
    const int way = real_sign(body->velocity.x);
    if (player->state == PLAYER_DASH) {
        particles_spray(particles, &WAKE, body->position, trig_angle(player->dash_direction));
    } else if (player->state == PLAYER_HANG && player->state_ticks % 2 == 0) {
        const Vec2 grip = vec2_add(body->position, vec2(player->wall * PLAYER_WIDTH / 2, 0.1));
        particles_spray(particles, &SCRAPE, grip, UP - 25 * player->wall);
    } else if (player->state == PLAYER_SLIDE && body->grounded) {
        const double back = trig_angle(body->ground_normal) - 65 * way;
        particles_spray(particles, &FOOTFALL, stance_feet(game), back);
        if (fabs(body->velocity.x) > SPARK_SPEED) {
            particles_spray(particles, &HEELS, stance_feet(game), back);
        }
    } else if (stance_is_skidding(player)) {
        particles_spray(particles, &SKID, stance_feet(game), UP + 62 * way);
    } else if (body->grounded && fabs(body->velocity.x) > FOOTFALL_SPEED &&
               player->state_ticks % FOOTFALL_TICKS == FOOTFALL_TICKS / 2) {
        particles_spray(particles, &FOOTFALL, stance_feet(game), UP - 55 * way);
    }
}

/// The slabs of a piece lie in no order, so this looks at them all.
static bool has_slab_under(const Game *game, const Slab *slab)
{
    for (int i = 0; i < game->slabs.count; i++) {
        if (cell_equals(game->slabs.items[i].cell, (Cell){slab->cell.x, slab->cell.y + 1})) {
            return true;
        }
    }
    return false;
}

/// Grit trickles from a piece's underside while it trembles.
static void emit_for_slabs(Particles *particles, const Game *game)
{
    const int stride = int_max(TRICKLE_TICKS, game->slabs.count / MAX_TRICKLES);
    for (int i = game->tick % stride; i < game->slabs.count; i += stride) {
        const Slab *slab = &game->slabs.items[i];
        if (slab->age < ROCKFALL_TREMBLE_TICKS && !has_slab_under(game, slab)) {
            const Vec2 below = vec2_add(box_centre(slab_box(slab)), vec2(0, 0.6));
            particles_spray(particles, &TRICKLE, below, DOWN);
            particles_spray(particles, &SHED, below, DOWN);
        }
    }
}

void particles_emit(Particles *particles, const Game *game)
{
    for (int i = 0; i < game->events.count; i++) {
        emit_for_event(particles, game, &game->events.items[i]);
    }
    if (game_is_in_play(game)) {
        emit_for_player(particles, game);
        emit_for_slabs(particles, game);
    }
}
