// The particle system: dust, sparks and debris, from a fixed pool. Its random numbers are seeded,
// so a replay always looks the same.
#pragma once

#include "base/random.h"
#include "render/gl/canvas.h"
#include "render/scene.h"

enum {
    PARTICLES_MAX = 640,
};

typedef enum ParticleKind {
    PARTICLE_DUST,     ///< A puff that slows, lifts and shrinks.
    PARTICLE_CLOUD,    ///< The same with no outline, that spreads.
    PARTICLE_GRIT,     ///< A grain that falls.
    PARTICLE_CHIP,     ///< A piece that tumbles and bounces.
    PARTICLE_SPARK,    ///< A streak of light.
    PARTICLE_MOTE,     ///< A diamond of light that floats up.
    PARTICLE_CONFETTI, ///< A flake that flutters down.
    PARTICLE_KIND_COUNT,
} ParticleKind;

/// A handful of particles. Each gets a random share of the speed, the size and the ticks.
typedef struct Spray {
    ParticleKind kind;
    int count;
    uint32_t colour;
    double speed; ///< Tiles a second.
    double cone;  ///< The whole opening, in degrees.
    double size;  ///< A radius.
    int ticks;
    Vec2 scatter; ///< Half the size of the box that they start in.
} Spray;

typedef struct Particle {
    ParticleKind kind;
    Vec2 previous, position, velocity;
    Colour colour;
    double size;
    double turn, spin; ///< Degrees, and degrees a tick.
    int age, ticks;
} Particle;

/// All zeroes is none. When it is full, a new particle replaces an old one.
typedef struct Particles {
    Particle items[PARTICLES_MAX];
    int count;
    Random random;
} Particles;

/// Throws `spray` from `origin` toward the angle `aim`.
void particles_spray(Particles *particles, const Spray *spray, Vec2 origin, double aim);

void particles_tick(Particles *particles, const Space *space);

/// Draws them `tick_fraction` of the way through their last move.
void particles_draw(const Particles *particles, Canvas *canvas, const Scene *scene,
                    double tick_fraction);

/// Throws up the particles for the tick that the game has just made.
void particles_emit(Particles *particles, const Game *game);
