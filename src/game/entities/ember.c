#include "game/entities/ember.h"

#include "game/game.h"

int ember_count_taken(const Game *game)
{
    int count = 0;
    for (int i = 0; i < game->entities.count; i++) {
        count +=
            game->level->entities.items[i].type == &ENTITY_EMBER && game->entities.items[i].done;
    }
    return count;
}

static void ember_step(Entity *ember, const EntitySpec *spec, Game *game)
{
    if (!ember->done && box_overlaps(body_box(&game->player.body), cell_box(spec->cell))) {
        ember->done = true;
        game_report(game, EVENT_EMBER, ember->body.position);
    }
}

const EntityType ENTITY_EMBER = {
    .name = "ember",
    .help = "An optional prize, kept by reaching a checkpoint or the goal",
    .check = entity_check_in_open,
    .step = ember_step,
};
