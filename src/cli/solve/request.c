#include "cli/solve/request.h"

#include "game/entities/ember.h"

int request_count_embers(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        count += level->entities.items[i].type == &ENTITY_EMBER;
    }
    return count;
}

bool request_is_won(const SolveRequest *request, const Game *game)
{
    return game->won && (!request->rules.needs_embers ||
                         ember_count_taken(game) == request_count_embers(game->level));
}
