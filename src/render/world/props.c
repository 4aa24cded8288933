#include "render/world/props.h"

#include "base/random.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define BOB_HEIGHT 0.08
#define BOB_RATE 0.05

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

static void choose_plank(Look *look, const Scene *scene, Cell cell)
{
    (void)cell;
    look->sprite.column = scene->game->level->chapter - 1;
}

/// Its cell picks its look, its height and which way round it is, so that a row does not repeat.
static void grow_from_wall(Look *look, const Scene *scene, Cell cell)
{
    Random random = {.seed = HASH_INTS(0, cell.x, cell.y)};
    look->sprite.column = random_below(&random, PROPS_HAZARD_LOOKS);
    look->sprite.row = props_chapter_row(scene->game->level);
    const double height = random_between(&random, 0.92, 1.08);
    const Vec2 up = SIDES[trigger_hazard_side(scene->game, cell)].normal;
    look->placement = (Placement){
        .origin = vec2_add(cell_centre(cell), vec2_scale(up, (height - 1) / 2)),
        .right = vec2_scale(vec2(-up.y, up.x), random_below(&random, 2) == 0 ? 1 : -1),
        .down = vec2_scale(up, -height),
    };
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
    [TILE_SPIKES] = {.sprite = {0, PROPS_FIRST_CHAPTER_ROW, {{-0.62, -0.22}, {0.62, 0.56}}},
                     .adjust = grow_from_wall},
    [TILE_ONE_WAY] = {.sprite = {0, 1, {{-0.5, -0.54}, {0.5, -0.25}}}, .adjust = choose_plank},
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

static bool has_sprite(Tile tile)
{
    return PROPS[tile].sprite.part.max.x > 0;
}

/// A tile with no sprite shows its trigger, so that no new kind is unseen.
static void draw_marker(Canvas *canvas, Vec2 corner, Tile tile)
{
    const TileInfo *info = &TILES[tile];
    const Colour colour = colour_hex(info->is_hazard ? PALETTE_DANGER : PALETTE_TEXT);
    if (info->trigger.max.x > 0) {
        draw_rounded_box(canvas, box_moved(info->trigger, corner), 0.06, colour);
    }
}

void props_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    supports_draw_for_planks(canvas, sheet, scene);
    const CellRange cells = scene_cells(scene, SHEET_CELL_TILES / 2.0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            const Tile tile = terrain_tile(&scene->game->terrain, cell);
            if (has_sprite(tile)) {
                const Look look = look_of(&PROPS[tile], scene, cell);
                sheet_draw(sheet, canvas, look.sprite, look.placement, colour_hex(PALETTE_WHITE));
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
                   colour_hex(PALETTE_WHITE));
    } else {
        draw_marker(canvas, cell_box(cell).min, tile);
    }
}
