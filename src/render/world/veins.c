#include "render/world/veins.h"

#include "base/random.h"
#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/world/theme.h"

#define ROOT_SHARE 0.42 // Of the tiles of a floor, in the lushest chapter.
#define VEIN_SHARE 0.04
#define MARGIN 0.15 // They keep this far inside the rock.

enum {
    MAX_BRANCHES = 8,
};

typedef struct Habit {
    double step, wander; ///< The length of a piece, and how many degrees it may turn from the last.
    double fork_share;
    double nugget_share; ///< Of the pieces, that have a crystal on them.
} Habit;

static const Habit ROOT = {0.16, 24, 0.24, 0};
static const Habit VEIN = {0.2, 14, 0.07, 0.42};

typedef struct Branch {
    Vec2 tip;
    double heading, length, width;
} Branch;

static void draw_nugget(Canvas *canvas, Vec2 place, Random *random, Colour colour)
{
    const double size = random_between(random, 0.06, 0.14);
    const double turn = random_between(random, 0, 90);
    const Vec2 centre = draw_point_toward(place, 4 * turn, 0.5 * size);
    draw_polygon(canvas, (Polygon){centre, size, 5, turn}, colour);
    draw_polygon(canvas,
                 (Polygon){draw_point_toward(centre, 240, 0.35 * size), 0.55 * size, 3, turn},
                 colour_glow(colour, 1));
}

/// A random walk that tapers, and now and then forks. The same seed gives the same walk in every
/// page that it crosses.
static void grow(const Rock *rock, Canvas *canvas, const Habit *habit, Random random, Branch trunk,
                 Colour colour)
{
    Branch branches[MAX_BRANCHES] = {trunk};
    int count = 1;
    for (int b = 0; b < count; b++) {
        Branch branch = branches[b];
        const int steps = real_floor(branch.length / habit->step);
        for (int i = 0; i < steps; i++) {
            const double left = 1 - (double)i / steps;
            const double turn = random_between(&random, -habit->wander, habit->wander);
            // It is always drawn back toward the way that the trunk set out.
            branch.heading = real_lerp(branch.heading + turn, trunk.heading, 0.14);
            const Vec2 next = draw_point_toward(branch.tip, branch.heading, habit->step);
            if (!rock_contains(rock, draw_point_toward(next, branch.heading, MARGIN))) {
                break;
            }
            draw_line(canvas, (Segment){branch.tip, next}, branch.width * (0.15 + 0.85 * left),
                      colour);
            if (random_between(&random, 0, 1) < habit->nugget_share * left) {
                draw_nugget(canvas, branch.tip, &random, colour);
            }
            if (random_between(&random, 0, 1) < habit->fork_share && count < MAX_BRANCHES) {
                branches[count++] =
                    (Branch){branch.tip, branch.heading - copysign(55, turn),
                             0.65 * left * branch.length, 0.65 * left * branch.width};
            }
            branch.tip = next;
        }
    }
}

static void draw_root(const Rock *rock, Canvas *canvas, Cell cell, Random random)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    const double size = random_between(&random, 0.4, 1);
    const Vec2 crown = {cell.x + random_between(&random, 0.2, 0.8), cell.y + 0.1};
    Branch trunk = {crown, random_between(&random, 65, 115), (VEINS_REACH - 0.5) * size,
                    0.15 * size + 0.06};
    grow(rock, canvas, &ROOT, random, trunk, colour_faded(colour_hex(theme->depths), 0.8));
    trunk.width -= 0.06;
    grow(rock, canvas, &ROOT, random, trunk, colour_hex(theme->root));
}

/// Two walks set out from one place in opposite ways, roughly along the strata.
static void draw_vein(const Rock *rock, Canvas *canvas, Cell cell, Random random)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    const Colour ore = colour_mix(colour_hex(theme->band), colour_hex(theme->ore), 0.36);
    const double heading = random_between(&random, -35, 25);
    for (int way = 0; way < 2; way++) {
        random.seed = random_bits(&random);
        const Branch trunk = {cell_centre(cell), heading + 180 * way, VEINS_REACH - 0.7, 0.075};
        grow(rock, canvas, &VEIN, random, trunk, ore);
    }
}

static bool is_buried(const Rock *rock, Cell cell)
{
    bool is_all_rock = true;
    for (int i = 0; i < 25; i++) {
        is_all_rock &= rock_tile(rock, (Cell){cell.x + i % 5 - 2, cell.y + i / 5 - 2}) == TILE_ROCK;
    }
    return is_all_rock;
}

void veins_draw(const Rock *rock, Canvas *canvas, Cell cell)
{
    if (rock_tile(rock, cell) != TILE_ROCK) {
        return;
    }
    const Random random = {.seed = HASH_INTS(1, cell.x, cell.y)};
    const double chance = hash_fraction(random.seed);
    const double lushness = theme_of(rock->scene->game->level)->lushness;
    if (!tile_is_bedrock(rock_tile(rock, (Cell){cell.x, cell.y - 1}))) {
        if (chance < ROOT_SHARE * lushness) {
            draw_root(rock, canvas, cell, random);
        }
    } else if (chance < VEIN_SHARE && is_buried(rock, cell)) {
        draw_vein(rock, canvas, cell, random);
    }
}
