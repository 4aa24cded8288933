// The kinds of tile, in the editor's order. A row gives the name in TileKind, the TileRule that a
// file in this folder defines, and then the members of TileInfo.
//
// ROCK, GLASS and MIRROR take an outline: WHOLE, or a SLOPE with its corners as TileDef has them.
TILE(TILE_OPEN,             RULE_NONE,       '.', "open", .def = {0})
TILE(TILE_ROCK,             RULE_NONE,       '#', "rock", ROCK(WHOLE))
TILE(TILE_BRITTLE,          RULE_NONE,       '%', "brittle", BREAKABLE(STRENGTH_BRITTLE))
TILE(TILE_HARD,             RULE_NONE,       '&', "hard", BREAKABLE(STRENGTH_HARD))
TILE(TILE_RISE,             RULE_NONE,       'J', "rise", ROCK(SLOPE(3, {0, 2}, {2, 0}, {2, 2})))
TILE(TILE_FALL,             RULE_NONE,       'L', "fall", ROCK(SLOPE(3, {0, 0}, {2, 2}, {0, 2})))
TILE(TILE_CEILING_RIGHT,    RULE_NONE,       '7', "ceiling, upper right", ROCK(SLOPE(3, {0, 0}, {2, 0}, {2, 2})))
TILE(TILE_CEILING_LEFT,     RULE_NONE,       'F', "ceiling, upper left", ROCK(SLOPE(3, {0, 0}, {2, 0}, {0, 2})))
TILE(TILE_GENTLE_RISE_LOW,  RULE_NONE,       'a', "gentle rise, low", ROCK(SLOPE(3, {0, 2}, {2, 1}, {2, 2})))
TILE(TILE_GENTLE_RISE_HIGH, RULE_NONE,       'b', "gentle rise, high", ROCK(SLOPE(4, {0, 1}, {2, 0}, {2, 2}, {0, 2})))
TILE(TILE_GENTLE_FALL_HIGH, RULE_NONE,       'c', "gentle fall, high", ROCK(SLOPE(4, {0, 0}, {2, 1}, {2, 2}, {0, 2})))
TILE(TILE_GENTLE_FALL_LOW,  RULE_NONE,       'd', "gentle fall, low", ROCK(SLOPE(3, {0, 1}, {2, 2}, {0, 2})))
TILE(TILE_STEEP_RISE_LOW,   RULE_NONE,       'w', "steep rise, lower", ROCK(SLOPE(4, {0, 2}, {1, 0}, {2, 0}, {2, 2})))
TILE(TILE_STEEP_RISE_HIGH,  RULE_NONE,       'x', "steep rise, upper", ROCK(SLOPE(3, {1, 2}, {2, 0}, {2, 2})))
TILE(TILE_STEEP_FALL_HIGH,  RULE_NONE,       'y', "steep fall, upper", ROCK(SLOPE(3, {0, 0}, {1, 2}, {0, 2})))
TILE(TILE_STEEP_FALL_LOW,   RULE_NONE,       'z', "steep fall, lower", ROCK(SLOPE(4, {0, 0}, {1, 0}, {2, 2}, {0, 2})))
TILE(TILE_ONE_WAY,          RULE_NONE,       '-', "one-way platform", .def.is_one_way = true)
// Smaller than they look, so that a near miss is a miss.
TILE(TILE_SPIKES,           RULE_SPIKES,     '^', "spikes", .is_hazard = true, .trigger = {{0.15, 0.65}, {0.85, 1}})
TILE(TILE_START,            RULE_NONE,       '@', "start", .def = {0})
TILE(TILE_GOAL,             RULE_GOAL,       'G', "goal", .trigger = {{0.1, 0}, {0.9, 1}})
TILE(TILE_CHECKPOINT,       RULE_CHECKPOINT, '!', "checkpoint", .trigger = {{0, 0}, {1, 1}})
TILE(TILE_CRYSTAL,          RULE_CRYSTAL,    '*', "crystal", .trigger = {{0, 0}, {1, 1}})
