#include "game/level.h"

#include <stdlib.h>

#include "base/text.h"
#include "game/entity.h"

// clang-format off
const Field PRESENTATION_FIELDS[] = {
    FIELD(Presentation, view, 0, 0, 64, "Tiles across that the camera draws back to show"),
    FIELD(Presentation, par_time, 0, 0, 3600, "Seconds within which a run earns the medal for time"),
    WHOLE_FIELD(Presentation, par_shots, 0, 0, 999, "Shots within which a run earns the medal for shots"),
    WHOLE_FIELD(Presentation, embers_to_open, 0, 0, 200, "Makes it an extra room, which this many of its pack's embers open"),
};
// clang-format on
const int PRESENTATION_FIELD_COUNT = COUNT_OF(PRESENTATION_FIELDS);

static const char *const IDEA_WORDS[NEED_COUNT] = {
    [NEED_AIMING] = "aiming",   [NEED_HOPS] = "hops",       [NEED_WALLS] = "walls",
    [NEED_MIRRORS] = "mirrors", [NEED_FALLS] = "falls",     [NEED_PODS] = "pods",
    [NEED_BEACONS] = "beacons", [NEED_SHADOWS] = "shadows", [NEED_COVER] = "cover",
};

const char *need_word(Need need)
{
    return need < NEED_AIMING ? BUTTON_NAMES[need] : IDEA_WORDS[need];
}

Need need_find(const char *word)
{
    Need need = 0;
    while (need < NEED_COUNT && text_compare_words(word, need_word(need)) != 0) {
        need++;
    }
    return need;
}

Level level_create(int width, int height)
{
    return (Level){
        .chapter = 1,
        .width = width,
        .height = height,
        .tiles = memory_alloc((size_t)width * (size_t)height, sizeof(Tile)),
        .tuning = tuning_unset(),
    };
}

Level level_copy(const Level *level)
{
    Level copy = *level;
    copy.name = memory_copy_text(level->name);
    copy.tiles = level->tiles != NULL
                     ? memory_copy(level->tiles, (size_t)level->width * (size_t)level->height)
                     : NULL;
    copy.entities.items = NULL;
    copy.entities.count = copy.entities.capacity = 0;
    for (int i = 0; i < level->entities.count; i++) {
        EntitySpec spec = level->entities.items[i];
        spec.text = memory_copy_text(spec.text);
        ARRAY_PUSH(copy.entities, spec);
    }
    return copy;
}

void level_destroy(Level *level)
{
    free(level->name);
    free(level->tiles);
    for (int i = 0; i < level->entities.count; i++) {
        free(level->entities.items[i].text);
    }
    free(level->entities.items);
    *level = (Level){0};
}

int level_count_entities(const Level *level, const EntityType *type)
{
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        count += level->entities.items[i].type == type;
    }
    return count;
}

const Edition *level_edition(const Level *level)
{
    const int asked = level->rules != 0 ? level->rules : level->pack_rules;
    return edition_numbered(asked != 0 ? asked : EDITION_NEWEST);
}

bool level_find_next(const Level *level, Tile tile, Cell *cell)
{
    const int first = cell->y * level->width + cell->x + 1;
    const Tile *found =
        memchr(level->tiles + first, tile, (size_t)(level->width * level->height - first));
    if (found != NULL) {
        const int index = (int)(found - level->tiles);
        *cell = (Cell){index % level->width, index / level->width};
    }
    return found != NULL;
}

/// Covers the name and value of each field in which `owner` differs from `usual`.
static Hash field_hash(Hash hash, const Field *fields, int count, const void *owner,
                       const void *usual)
{
    for (const Field *field = fields; field < fields + count; field++) {
        const double value = field_get(field, owner);
        if (value != field_get(field, usual)) {
            hash = hash_real(hash_text(hash, field->name), value);
        }
    }
    return hash;
}

Hash level_hash(const Level *level, const Edition *edition)
{
    // A tile is hashed by its glyph, and a number only if the map changes it. So adding a kind of
    // tile or a tuning number leaves the hashes of old maps alone.
    Hash hash = hash_int(hash_int(0, level->width), level->height);
    for (int i = 0; i < level->width * level->height; i++) {
        hash = hash_int(hash, TILES[level->tiles[i]].glyph);
    }
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        const EntityType *type = spec->type;
        if (entity_type_affects_play(type)) {
            hash = hash_vec2(hash_text(hash, type->name), cell_centre(spec->cell));
            hash = field_hash(hash, type->fields, type->field_count, spec->settings,
                              entity_spec(type, spec->cell).settings);
        }
    }
    hash = level->withheld != 0 ? hash_bits(hash, level->withheld) : hash;
    const Tuning tuning = tuning_resolve(edition, &level->tuning);
    return field_hash(hash, TUNING_FIELDS, TUNING_FIELD_COUNT, &tuning, &edition->tuning);
}
