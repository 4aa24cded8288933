// Crystals give back the dash and the recoil, and then take a while to grow again.
#include "fan/hit.h"
#include "game/game.h"

enum {
    REGROW_TICKS = 2 * TICKS_PER_SECOND,
};

bool crystal_is_ready(const Game *game, Cell cell)
{
    for (int i = 0; i < CRYSTALS_MAX_SPENT; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left > 0 && cell_equals(spent->cell, cell)) {
            return false;
        }
    }
    return true;
}

static void use(Game *game, Cell cell)
{
    SpentCrystal *slot = game->spent_crystals;
    for (int i = 1; i < CRYSTALS_MAX_SPENT; i++) {
        if (game->spent_crystals[i].ticks_left < slot->ticks_left) {
            slot = &game->spent_crystals[i];
        }
    }
    *slot = (SpentCrystal){cell, REGROW_TICKS};
    game->player.has_dash = true;
    game->player.has_recoil = true;
    game->player.has_brake = true;
    game_report(game, EVENT_CRYSTAL, cell_centre(cell));
}

/// If the player lacks the dash or the recoil, uses the first ready crystal in `box`. If there is a
/// `fan`, the crystal must be lit by it too.
static void use_first(Game *game, Box box, const Fan *fan)
{
    if (game->player.has_dash && game->player.has_recoil) {
        return;
    }
    const CellRange cells = terrain_cells_under(&game->terrain, box);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(&game->terrain, cell) == TILE_CRYSTAL &&
                crystal_is_ready(game, cell) &&
                (fan == NULL || fan_touches_circle(fan, cell_centre(cell), CRYSTAL_RADIUS))) {
                use(game, cell);
                return;
            }
        }
    }
}

/// The rule looks for the player itself. A `touch` is told only of the first tile, so a spent
/// crystal would hide a ready one beside it.
static void crystal_step(Game *game)
{
    for (int i = 0; i < CRYSTALS_MAX_SPENT; i++) {
        count_down(&game->spent_crystals[i].ticks_left);
    }
    use_first(game, body_box(&game->player.body), NULL);
}

static void crystal_shot(Game *game)
{
    const FanQuery *query = &game->shot.query;
    use_first(game, box_around(query->origin, vec2(query->range, query->range)), &game->shot);
}

const TileRule RULE_CRYSTAL = {.step = crystal_step, .shot = crystal_shot};
