#include "render/effects/particles.h"

#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define MAX_SPIN 22.0
#define BOUNCE 0.4
#define BOUNCE_GRIP 0.65 // The share of its speed and spin that a bounce leaves.
#define STREAK_SECONDS 0.035

/// A particle at the moment shown.
typedef struct Speck {
    const Particle *particle;
    Vec2 centre;
    double turn;
    double left; ///< From 1 at its birth to 0 at its end.
    double heat; ///< How far a light is bleached toward white.
} Speck;

static void draw_dust(Canvas *canvas, Speck speck)
{
    const double swell = real_min(1, 0.5 + 4 * (1 - speck.left));
    draw_disc(canvas, speck.centre, speck.particle->size * swell * sqrt(speck.left),
              colour_faded(speck.particle->colour, 0.7 * real_min(1, 1.6 * speck.left)));
}

/// Rock's dust spreads and thins, with no outline.
static void draw_cloud(Canvas *canvas, Speck speck)
{
    const double radius = speck.particle->size * real_lerp(3.4, 2.2, speck.left * speck.left);
    draw_glow(canvas, speck.centre, radius,
              colour_faded(speck.particle->colour,
                           0.6 * speck.left * real_min(1, 0.4 + 5 * (1 - speck.left))));
}

static void draw_chip(Canvas *canvas, Speck speck)
{
    const Particle *chip = speck.particle;
    const double size = chip->size * real_min(1, 4 * speck.left);
    const int corners = 3 + chip->ticks % 3;
    const Colour shade = colour_mix(chip->colour, colour_hex(PALETTE_ROCK), 0.5);
    draw_polygon(canvas, (Polygon){speck.centre, size, corners, speck.turn}, shade);
    // The lit face stays on top however it turns.
    const Vec2 face = vec2(speck.centre.x - 0.08 * size, speck.centre.y - 0.15 * size);
    draw_polygon(canvas, (Polygon){face, 0.7 * size, corners, speck.turn}, chip->colour);
}

static Colour light_of(Speck speck)
{
    return colour_mix(speck.particle->colour, colour_hex(PALETTE_FLASH), speck.heat);
}

static void draw_spark(Canvas *canvas, Speck speck)
{
    const Vec2 streak = vec2_scale(speck.particle->velocity, STREAK_SECONDS);
    draw_line(canvas, (Segment){vec2_sub(speck.centre, streak), speck.centre},
              2 * speck.particle->size * speck.left,
              colour_faded(light_of(speck), real_min(1, 3 * speck.left)));
}

static void draw_mote(Canvas *canvas, Speck speck)
{
    draw_polygon(canvas, (Polygon){speck.centre, speck.particle->size * sqrt(speck.left), 4, 0},
                 colour_faded(light_of(speck), real_min(1, 3 * speck.left)));
}

static void draw_confetti(Canvas *canvas, Speck speck)
{
    const double size = speck.particle->size * real_min(1, 4 * speck.left);
    const Segment flake = {draw_point_toward(speck.centre, speck.turn, size),
                           draw_point_toward(speck.centre, speck.turn, -size)};
    const double width = size * (0.3 + 0.8 * fabs(trig_direction(0.7 * speck.turn).y));
    draw_gradient_line(canvas, flake, width, speck.particle->colour, speck.particle->colour);
}

static const struct {
    double gravity;    ///< Tiles a second, each second.
    double speed_kept; ///< In each tick.
    bool bounces;
    void (*draw)(Canvas *canvas, Speck speck);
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

/// Only edges stop a piece, so one that starts under rock would sink on through it in plain view.
static bool is_buried(const Particle *particle, const Terrain *terrain)
{
    const Cell cell = {real_floor(particle->position.x), real_floor(particle->position.y)};
    return KINDS[particle->kind].bounces && particle->velocity.y > 0 &&
           terrain->shapes[terrain_tile(terrain, cell)].is_square;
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
    const Box shown = box_grown(view_box(&scene->view), 1);
    const double lag = 1 - tick_fraction;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        const double left = 1 - (particle->age - lag) / particle->ticks;
        const Speck speck = {
            .particle = particle,
            .centre = vec2_lerp(particle->previous, particle->position, tick_fraction),
            .turn = particle->turn - particle->spin * lag,
            .left = left,
            .heat = scene->no_flashes ? 0 : 0.8 * left * left,
        };
        if (left > 0 && box_overlaps(shown, (Box){speck.centre, speck.centre})) {
            KINDS[particle->kind].draw(canvas, speck);
        }
    }
}
