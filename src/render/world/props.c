#include "render/world/props.h"

#include "game/trigger.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define BOB_HEIGHT 0.08
#define BOB_RATE 0.05
#define TREMBLE_WIDTH 0.07

/// How one tile looks just now.
typedef struct Look {
    Sprite sprite;
    Placement placement;
    bool is_dark;
} Look;

typedef struct Prop {
    Sprite sprite;
    void (*adjust)(Look *look, const Scene *scene, Cell cell); ///< May be NULL.
    uint32_t light_colour;
    double light_range, light_strength;
} Prop;

static void vary_cracks(Look *look, const Scene *scene, Cell cell)
{
    (void)scene;
    const Hash hash = hash_int(hash_int(0, cell.x), cell.y);
    look->sprite.column += (int)(hash % 3);
    look->placement.right.x = (hash & 256) ? 1 : -1;
}

/// The sheet has a platform's middle, its left end, its right end, and both ends in one.
static void cap_ends(Look *look, const Scene *scene, Cell cell)
{
    const Terrain *terrain = &scene->game->terrain;
    look->sprite.column += (terrain_tile(terrain, (Cell){cell.x - 1, cell.y}) != TILE_ONE_WAY) +
                           2 * (terrain_tile(terrain, (Cell){cell.x + 1, cell.y}) != TILE_ONE_WAY);
}

static void point_from_wall(Look *look, const Scene *scene, Cell cell)
{
    const Vec2 up = SIDES[trigger_hazard_side(scene->game, cell)].normal;
    look->placement.right = vec2(-up.y, up.x);
    look->placement.down = vec2_scale(up, -1);
}

static void light_if_reached(Look *look, const Scene *scene, Cell cell)
{
    look->is_dark = !cell_equals(cell, scene->game->checkpoint.cell);
}

static void hover(Look *look, const Scene *scene, Cell cell)
{
    look->is_dark = !crystal_is_ready(scene->game, cell);
    look->placement.origin.y += BOB_HEIGHT * sin(scene->ticks * BOB_RATE + cell.x);
}

/// A prop's dark sprite is the one after its own.
static const Prop PROPS[TILE_KIND_COUNT] = {
    [TILE_BRITTLE] = {.sprite = {0, 0, {{-0.5, -0.5}, {0.5, 0.5}}}, .adjust = vary_cracks},
    [TILE_HARD] = {.sprite = {3, 0, {{-0.5, -0.5}, {0.5, 0.5}}}},
    [TILE_SPIKES] = {.sprite = {4, 0, {{-0.5, -0.5}, {0.5, 0.5}}}, .adjust = point_from_wall},
    [TILE_ONE_WAY] = {.sprite = {0, 1, {{-0.5, -0.5}, {0.5, 0.1}}}, .adjust = cap_ends},
    [TILE_GOAL] = {{5, 0, {{-0.75, -1}, {0.75, 0.5}}}, NULL, PALETTE_GOAL, 7, 0.5},
    [TILE_CHECKPOINT] =
        {{0, 2, {{-0.6, -1}, {0.6, 0.5}}}, light_if_reached, PALETTE_CHECKPOINT, 4.5, 0.4},
    [TILE_CRYSTAL] = {{4, 1, {{-0.8, -0.8}, {0.8, 0.8}}}, hover, PALETTE_CRYSTAL, 5.5, 0.5},
};

static Look look_of(const Prop *prop, const Scene *scene, Cell cell)
{
    Look look = {.sprite = prop->sprite, .placement = placement_upright(cell_centre(cell))};
    if (prop->adjust != NULL) {
        prop->adjust(&look, scene, cell);
    }
    look.sprite.column += look.is_dark;
    return look;
}

Light props_light(const Scene *scene, Cell cell)
{
    const Prop *prop = &PROPS[terrain_tile(&scene->game->terrain, cell)];
    if (prop->light_range == 0) {
        return (Light){0};
    }
    const Look look = look_of(prop, scene, cell);
    return (Light){look.placement.origin, look.is_dark ? 0 : prop->light_range,
                   colour_glow(colour_hex(prop->light_colour), prop->light_strength)};
}

/// Brittle rock is lifted a little, or its brown would sink into the rust of the second chapter.
static Colour tint_of(Tile tile)
{
    return tile == TILE_BRITTLE ? (Colour){1.22F, 1.2F, 1.12F, 1} : colour_hex(0xffffff);
}

static bool has_sprite(Tile tile)
{
    return PROPS[tile].sprite.part.max.x > 0;
}

/// A tile with no sprite shows its trigger, and its outline if it breaks, so that no new kind is
/// unseen or passes for rock.
static void draw_marker(Canvas *canvas, Vec2 corner, Tile tile)
{
    const TileInfo *info = &TILES[tile];
    const Colour colour = colour_hex(info->is_hazard ? PALETTE_DANGER : PALETTE_TEXT);
    if (info->trigger.max.x > 0) {
        draw_rounded_box(canvas, box_moved(info->trigger, corner), 0.06, colour);
    }
    if (info->strength != STRENGTH_UNBREAKABLE) {
        draw_box_outline(canvas, box_moved((Box){{0.1, 0.1}, {0.9, 0.9}}, corner), 0.06, colour);
    }
}

void props_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    const CellRange cells = scene_cells(scene, SHEET_CELL_TILES / 2.0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            const Tile tile = terrain_tile(&scene->game->terrain, cell);
            if (has_sprite(tile)) {
                const Look look = look_of(&PROPS[tile], scene, cell);
                sheet_draw(sheet, canvas, look.sprite, look.placement, tint_of(tile));
            } else {
                draw_marker(canvas, vec2(x, y), tile);
            }
        }
    }
}

void props_draw_sample(Canvas *canvas, const Sheet *sheet, Cell cell, Tile tile)
{
    if (has_sprite(tile)) {
        sheet_draw(sheet, canvas, PROPS[tile].sprite, placement_upright(cell_centre(cell)),
                   tint_of(tile));
    } else {
        draw_marker(canvas, cell_box(cell).min, tile);
    }
}

Box props_slab_box(const Scene *scene, const Slab *slab)
{
    const double age = slab->age - scene->lag;
    const double tremble = age < ROCKFALL_TREMBLE_TICKS ? sin(1.7 * age) : 0;
    return box_moved(slab_box(slab), vec2(TREMBLE_WIDTH * tremble, 0));
}

void props_draw_slabs(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    for (int i = 0; i < scene->game->slabs.count; i++) {
        const Slab *slab = &scene->game->slabs.items[i];
        const Box box = props_slab_box(scene, slab);
        if (!scene_shows(scene, box)) {
            continue;
        }
        if (!has_sprite(slab->tile)) {
            draw_marker(canvas, box.min, slab->tile);
            continue;
        }
        Look look = look_of(&PROPS[slab->tile], scene, slab->cell);
        look.placement.origin = box_centre(box);
        // It is lit up while it is loose, because it can crush.
        sheet_draw(sheet, canvas, look.sprite, look.placement, (Colour){1.45F, 1.3F, 1.2F, 1});
    }
}
