#include "solver/without.h"

#include <assert.h>

#include "base/text.h"

/// The tile of plain rock that has the outline of `def`.
static Tile rock_shaped_like(const TileDef *def)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (tile_is_bedrock((Tile)kind) &&
            shape_of(&TILES[kind].def).points == shape_of(def).points) {
            return (Tile)kind;
        }
    }
    return TILE_ROCK;
}

static void turn_mirrors_to_rock(Level *level)
{
    Tile becomes[TILE_KIND_COUNT];
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        const TileDef *def = &TILES[kind].def;
        becomes[kind] = def->reflects ? rock_shaped_like(def) : (Tile)kind;
    }
    for (int i = 0; i < level->width * level->height; i++) {
        level->tiles[i] = becomes[level->tiles[i]];
    }
}

static void remove_entities(Level *level, const EntityType *type)
{
    assert(!type->has_text);
    int kept = 0;
    for (int i = 0; i < level->entities.count; i++) {
        if (level->entities.items[i].type != type) {
            level->entities.items[kept++] = level->entities.items[i];
        }
    }
    level->entities.count = kept;
}

static const struct Idea {
    const char *word;
    bool mirrors_are_rock, nothing_falls, taps_only;
    const EntityType *removed;
} IDEAS[] = {
    {"mirrors", .mirrors_are_rock = true},
    {"falls", .nothing_falls = true},
    // A pod blocks nothing and is safe to touch, so one that never bursts is as good as none.
    {"pods", .removed = &ENTITY_POD},
    {"beacons", .removed = &ENTITY_BEACON},
    {"aiming", .taps_only = true},
};
static_assert(BUTTON_COUNT + COUNT_OF(IDEAS) == WITHOUT_WORD_COUNT, "every idea has its word");

const char *without_word(int index)
{
    return index < BUTTON_COUNT ? BUTTON_NAMES[index] : IDEAS[index - BUTTON_COUNT].word;
}

int without_find(const char *word)
{
    for (int i = 0; i < WITHOUT_WORD_COUNT; i++) {
        if (text_compare_words(word, without_word(i)) == 0) {
            return i;
        }
    }
    return -1;
}

void without_apply(const char *word, SolverRules *rules, Level *level)
{
    const int index = without_find(word);
    assert(index >= 0);
    if (index < BUTTON_COUNT) {
        rules->banned |= 1U << index;
        return;
    }
    const struct Idea *idea = &IDEAS[index - BUTTON_COUNT];
    rules->taps_only |= idea->taps_only;
    level->nothing_falls |= idea->nothing_falls;
    if (idea->mirrors_are_rock) {
        turn_mirrors_to_rock(level);
    }
    if (idea->removed != NULL) {
        remove_entities(level, idea->removed);
    }
}
