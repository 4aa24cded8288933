#include "render/world/flora.h"

#include "base/random.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define HANGING_ROOT 0.95 // How far above its cell's origin a hanging sprite is rooted.
#define UNLIT 0.72F
#define WIND_RATE 0.028
#define RUSTLE_RANGE 1.1
#define RUSTLE_LEAN 0.9
#define GLOW_RADIUS 1.5

enum {
    BOTH_HALVES = 3, ///< In Shape.covers.
    REACH = 2,       ///< No plant strays more tiles than this from its own.
};

/// Where on a tile something grows.
typedef enum Habitat {
    HABITAT_FLOOR,
    HABITAT_ROOF,
    HABITAT_WALL,
} Habitat;

typedef struct Species {
    Habitat habitat;
    int first_column, variants;
    Box part;
    double share; ///< How many of the places that suit it have one.
    double sway;  ///< 0 for one that lies along the surface.
    bool glows;
} Species;

/// In the order of the columns in assets/scenery.py.
static const Species SPECIES[] = {
    {HABITAT_FLOOR, 0, 3, {{-0.56, -0.12}, {0.56, 0.32}}, 1.2, 0, false},     // Turf
    {HABITAT_FLOOR, 3, 3, {{-0.4, -0.4}, {0.4, 0.06}}, 0.7, 0.16, false},     // Grass
    {HABITAT_FLOOR, 6, 2, {{-0.48, -0.66}, {0.48, 0.05}}, 0.24, 0.11, false}, // Ferns and flowers
    {HABITAT_FLOOR, 8, 2, {{-0.32, -0.4}, {0.32, 0.05}}, 0.13, 0.03, true},   // Fungi
    {HABITAT_ROOF, 10, 2, {{-0.24, -0.97}, {0.28, 0.95}}, 0.36, 0.05, false}, // Vines or chains
    {HABITAT_ROOF, 12, 2, {{-0.42, -0.98}, {0.42, -0.55}}, 0.6, 0.1, false},  // Hanging moss
    {HABITAT_WALL, 14, 2, {{-0.5, -0.14}, {0.5, 0.3}}, 0.45, 0, false},       // Ivy
};

typedef struct Plant {
    const Species *species;
    Segment surface;
    Vec2 root;
    int variant;
    double size, phase;
} Plant;

typedef enum PlantLayer {
    PLANTS_STATIC,  ///< The sprites of those that never move.
    PLANTS_SWAYING, ///< The sprites of the others.
    PLANTS_GLOW,    ///< The light round those that glow.
} PlantLayer;

/// One pass over the plants in view.
typedef struct PlantPass {
    PlantLayer layer;
    Canvas *canvas;
    const Scene *scene;
    const Sheet *sheet;
    const LightMap *light_map;
} PlantPass;

/// How far a plant leans for each tile of its length: with the wind, and away from the player.
static double lean(const Plant *plant, const Scene *scene, Vec2 middle)
{
    const double gust = WIND_RATE * scene->ticks - 0.45 * plant->root.x + plant->phase;
    const Vec2 away = vec2_sub(middle, scene->pose.position);
    const double push = real_max(0, 1 - vec2_length(away) / RUSTLE_RANGE);
    return plant->species->sway * (sin(gust) + 0.35 * sin(2.3 * gust)) +
           RUSTLE_LEAN * push * away.x * (plant->species->glows ? 0 : 1);
}

static Placement placement_of(const Plant *plant, const Scene *scene)
{
    const Vec2 run = vec2_sub(plant->surface.to, plant->surface.from);
    if (plant->species->sway == 0) {
        return (Placement){plant->root, run, vec2_scale(segment_normal(plant->surface), -1)};
    }
    // Sheared rather than turned, it stays upright and keeps its foot on a slope.
    const Vec2 right = vec2_scale(run, plant->size / run.x);
    if (plant->species->habitat == HABITAT_FLOOR) {
        const Vec2 down = {-lean(plant, scene, plant->root), 1};
        return (Placement){plant->root, right, vec2_scale(down, plant->size)};
    }
    const Vec2 middle = {plant->root.x, plant->root.y + plant->size};
    const Vec2 down = vec2_scale(vec2(lean(plant, scene, middle), 1), plant->size);
    return (Placement){vec2_add(plant->root, vec2_scale(down, HANGING_ROOT)), right, down};
}

static double pulse(const Plant *plant, const Scene *scene)
{
    return 0.85 + 0.15 * sin(0.03 * scene->ticks + 3 * plant->phase);
}

static Colour tint_of(const PlantPass *pass, const Plant *plant)
{
    if (plant->species->glows) {
        return colour_faded(colour_hex(PALETTE_WHITE), pulse(plant, pass->scene));
    }
    const Cell corner = cell_at(vec2_add(plant->root, vec2(0.5, 0.5)));
    const Colour light = pass->light_map ? *light_map_at(pass->light_map, corner) : (Colour){0};
    return (Colour){UNLIT + light.r, UNLIT + light.g, UNLIT + light.b, 1};
}

static void draw_plant(const PlantPass *pass, const Plant *plant)
{
    const Level *level = pass->scene->game->level;
    if (pass->layer == PLANTS_GLOW) {
        draw_glow(pass->canvas, vec2(plant->root.x, plant->root.y - 0.2), GLOW_RADIUS * plant->size,
                  colour_glow(colour_hex(theme_of(level)->glow), 0.4 * pulse(plant, pass->scene)));
        return;
    }
    const Sprite sprite = {plant->species->first_column + plant->variant, level->chapter - 1,
                           plant->species->part};
    sheet_draw(pass->sheet, pass->canvas, sprite, placement_of(plant, pass->scene),
               tint_of(pass, plant));
}

static bool is_in_layer(const Species *species, PlantLayer layer)
{
    const PlantLayer own = species->sway > 0 ? PLANTS_SWAYING : PLANTS_STATIC;
    return layer == PLANTS_GLOW ? species->glows : layer == own;
}

/// A long vine needs the two tiles under its own, or it would hang through the floor.
static bool fits(const Species *species, const Terrain *terrain, Cell cell)
{
    const bool is_long = species->habitat == HABITAT_ROOF && species->part.max.y > 0;
    return !is_long || (terrain_tile(terrain, (Cell){cell.x, cell.y + 1}) == TILE_OPEN &&
                        terrain_tile(terrain, (Cell){cell.x, cell.y + 2}) == TILE_OPEN);
}

static Habitat habitat_facing(Vec2 normal)
{
    if (fabs(normal.y) < 0.5) {
        return HABITAT_WALL;
    }
    return normal.y < 0 ? HABITAT_FLOOR : HABITAT_ROOF;
}

static void scatter_on_surface(const PlantPass *pass, Cell cell, Vec2 normal, Segment surface)
{
    const Habitat habitat = habitat_facing(normal);
    const double lushness = theme_of(pass->scene->game->level)->lushness;
    const Hash place = hash_vec2(hash_int(0, habitat), surface.from);
    for (int i = 0; i < COUNT_OF(SPECIES); i++) {
        const Species *species = &SPECIES[i];
        if (species->habitat != habitat || !is_in_layer(species, pass->layer)) {
            continue;
        }
        Random random = {.seed = hash_int(place, i)};
        if (hash_fraction(random.seed) < species->share * lushness &&
            fits(species, &pass->scene->game->terrain, cell)) {
            const double along = species->sway > 0 ? random_between(&random, 0.2, 0.8) : 0.5;
            Plant plant = {species, surface, .root = vec2_lerp(surface.from, surface.to, along)};
            plant.variant = random_below(&random, species->variants);
            plant.size = random_between(&random, 0.65, 1.1);
            plant.phase = random_between(&random, 0, 2);
            draw_plant(pass, &plant);
        }
    }
}

/// Nothing grows over spikes or pickups, which must stay plain to see.
static bool has_room(const Terrain *terrain, Cell cell, Vec2 normal)
{
    const Tile tile = terrain_tile(terrain, (Cell){cell.x + (int)normal.x, cell.y + (int)normal.y});
    return tile == TILE_OPEN || tile == TILE_START || tile == TILE_CHECKPOINT || tile == TILE_GOAL;
}

static void scatter_on_tile(const PlantPass *pass, Cell cell)
{
    const Terrain *terrain = &pass->scene->game->terrain;
    const Tile tile = terrain_tile(terrain, cell);
    // Rock that can break stays bare, so that it is known at a glance.
    if (!tile_is_bedrock(tile)) {
        return;
    }
    const Shape *shape = &terrain->shapes[tile];
    if (shape->is_sloped) {
        const Vec2 from = vec2_add(cell_box(cell).min, half_point_position(shape->slope_from));
        const Vec2 to = vec2_add(from, half_point_position(SIDES[shape->slope].step));
        scatter_on_surface(pass, cell, SIDES[shape->slope].normal, (Segment){from, to});
    }
    for (int side = 0; side < SIDE_FIRST_SLOPE; side++) {
        const Vec2 normal = SIDES[side].normal;
        if (shape->covers[side] == BOTH_HALVES && has_room(terrain, cell, normal)) {
            const Vec2 middle = vec2_add(cell_centre(cell), vec2_scale(normal, 0.5));
            const Vec2 half = half_point_position(SIDES[side].step);
            scatter_on_surface(pass, cell, normal,
                               (Segment){vec2_sub(middle, half), vec2_add(middle, half)});
        }
    }
}

static void scatter_in_view(const PlantPass *pass)
{
    const CellRange cells = scene_cells(pass->scene, REACH);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            scatter_on_tile(pass, (Cell){x, y});
        }
    }
}

void flora_draw_static(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    scatter_in_view(&(PlantPass){PLANTS_STATIC, canvas, scene, sheet, NULL});
}

void flora_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene, const LightMap *light_map)
{
    scatter_in_view(&(PlantPass){PLANTS_SWAYING, canvas, scene, sheet, light_map});
}

void flora_draw_glow(Canvas *canvas, const Scene *scene)
{
    scatter_in_view(&(PlantPass){PLANTS_GLOW, canvas, scene, NULL, NULL});
}
