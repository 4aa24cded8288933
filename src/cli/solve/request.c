#include "cli/solve/request.h"

#include "game/entity.h"

bool request_is_won(const SolveRequest *request, const Game *game)
{
    return game->won &&
           (!request->rules.needs_embers ||
            ember_count_taken(game) == level_count_entities(game->level, &ENTITY_EMBER));
}
