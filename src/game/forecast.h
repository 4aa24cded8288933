// What the shot that is being aimed will do. It is found by firing it in a copy of the game, and
// letting that run until the rock lies still and the last pod has burst. So it needs no rules of
// its own, and it follows every chain: a burst that drops a mirror into a beacon's light, and on.
#pragma once

#include "game/game.h"

/// A tile as it was before it broke or came loose, or as it will land.
typedef struct ForecastTile {
    Cell cell;
    Tile tile;
} ForecastTile;
typedef ARRAY(ForecastTile) ForecastTiles; ///< In row order.

/// All zeroes may only be destroyed.
typedef struct Forecast {
    Game *future; ///< Its `bursts` are those foreseen.
    ForecastTiles tiles[CHANGE_CAUSE_COUNT];
    ARRAY(Cell) pods; ///< Those that go off.
    bool is_fatal;    ///< A burst will reach the place where the player now is.
} Forecast;

/// For games of the same level and edition as `game`. It holds a second copy of the terrain.
Forecast forecast_create(const Game *game);
void forecast_destroy(Forecast *forecast);

/// Foresees a shot in the next tick. In a very busy room it sees only the first moments.
void forecast_shot(Forecast *forecast, const Game *game);

bool forecast_has_cell(const ForecastTiles *tiles, Cell cell);
