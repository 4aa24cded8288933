#include "formats/map_advice.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "game/entity.h"

/// The rows may be in quotes, in a list or in a Markdown fence, and one in ten of their characters
/// may be no glyph. Prose and other formats have far more, and JSON has keys.
static bool is_bare_grid(const char *text)
{
    if (strpbrk(text, "{:") != NULL || strpbrk(text, "#@") == NULL) {
        return false;
    }
    int counts[UCHAR_MAX + 1] = {0};
    for (const char *at = text; *at != '\0'; at++) {
        counts[(unsigned char)*at]++;
    }
    int glyphs = 0;
    int others = 0;
    for (int byte = 1; byte <= UCHAR_MAX; byte++) {
        Tile tile = TILE_OPEN;
        if (tile_from_glyph((char)byte, &tile)) {
            glyphs += counts[byte];
        } else if (text_starts_character((char)byte) && strchr("[],\"'`\t\r\n", byte) == NULL) {
            others += counts[byte];
        }
    }
    return others <= glyphs / 9;
}

bool map_advice_refuse_bare_grid(Source *source)
{
    const bool is_grid = is_bare_grid(source->text);
    if (is_grid) {
        source_error(source, (int)strspn(source->text, "\r\n"),
                     "a map is JSON, and its rows of glyphs go in \"tiles\", each in quotes: "
                     "{\"tiles\": [\"#####\", \"#@.G#\", \"#####\"]}");
    }
    return is_grid;
}

/// Shapes, the habits of other games, and what word processors and other alphabets put in.
static const char *const LOOK_ALIKES[TILE_KIND_COUNT] = {
    [TILE_OPEN] = "0,'`:\t\u00a0\u00b7\u2022\u2026\u3000\u3002",
    [TILE_ROCK] = "|+Hh\u2588\u25a0\u2593\u266f",
    [TILE_BRITTLE] = "\u2591\u2592",
    [TILE_RISE] = "/\u25e2\u0408\u0458",
    [TILE_FALL] = "\\\u25e3",
    [TILE_CEILING_RIGHT] = "\u25e5",
    [TILE_CEILING_LEFT] = "\u25e4",
    [TILE_GENTLE_RISE_LOW] = "\u0410\u0430",
    [TILE_GENTLE_FALL_HIGH] = "\u0421\u0441",
    [TILE_STEEP_RISE_HIGH] = "\u00d7\u0425\u0445",
    [TILE_STEEP_FALL_HIGH] = "\u0423\u0443",
    [TILE_ONE_WAY] = "_~\u2010\u2013\u2014\u2212\u2500",
    [TILE_SPIKES] = "Vv<>\u02c6\u25b2",
    [TILE_START] = "PpSs",
    [TILE_GOAL] = "Ee6",
    [TILE_CHECKPOINT] = "Ii\u00a1",
    [TILE_CRYSTAL] = "$Oo\u2217\u2605",
    [TILE_GLASS] = "\u2261\u2550\u25a1",
    [TILE_MIRROR] = "\u039c\u041c\u043c",
    [TILE_MIRROR_CEILING_RIGHT] = "\u0417\u0437",
};

/// East Asian keyboards type fullwidth forms in place of the characters from ! to ~.
static bool find_fullwidth_glyph(const char *character, Tile *tile)
{
    enum {
        FULLWIDTH_FIRST = 0xff01,
        FULLWIDTH_LAST = 0xff5e,
    };
    const uint32_t code = text_take_character(&character);
    return code >= FULLWIDTH_FIRST && code <= FULLWIDTH_LAST &&
           tile_from_glyph((char)(code - FULLWIDTH_FIRST + '!'), tile);
}

bool map_advice_tile(const char *at, Tile *tile)
{
    char character[5] = {0};
    memcpy(character, at, (size_t)text_character_size(at));
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (LOOK_ALIKES[kind] != NULL && strstr(LOOK_ALIKES[kind], character) != NULL) {
            *tile = (Tile)kind;
            return true;
        }
    }
    return find_fullwidth_glyph(character, tile);
}

static bool has_field(const Field *fields, int count, const char *key)
{
    for (int i = 0; i < count; i++) {
        if (text_compare_words(fields[i].name, key) == 0) {
            return true;
        }
    }
    return false;
}

static void add_owner(ShortText *words, const char *article, const char *owner)
{
    const size_t used = strlen(words->chars);
    snprintf(words->chars + used, sizeof words->chars - used, "%s %s%s",
             used == 0 ? "; this one belongs in" : " or", article, owner);
}

ShortText map_advice_key(const char *key)
{
    ShortText words = {""};
    if (has_field(TUNING_FIELDS, TUNING_FIELD_COUNT, key)) {
        add_owner(&words, "", "\"tuning\"");
    }
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        const EntityType *type = ENTITY_TYPES[i];
        if (has_field(type->fields, type->field_count, key) ||
            (type->has_text && text_compare_words(key, "text") == 0)) {
            add_owner(&words, "a ", type->name);
        }
    }
    return words;
}

static bool leaves_map(Box box, const Level *level)
{
    return box.min.x < 0 || box.min.y < 0 || box.max.x > level->width || box.max.y > level->height;
}

static bool has_door(const EntitySpec *lamp, const Level *level)
{
    for (int i = 0; i < level->entities.count; i++) {
        if (door_is_in_group(&level->entities.items[i], lamp->settings[LAMP_GROUP])) {
            return true;
        }
    }
    return false;
}

static Box swept_by_platform(const EntitySpec *spec)
{
    const Segment rail = platform_rail(spec);
    const Vec2 half_size = platform_half_size(spec);
    return box_union(box_around(rail.from, half_size), box_around(rail.to, half_size));
}

static bool repeats_another(const EntitySpec *spec, const Level *level)
{
    for (const EntitySpec *other = level->entities.items; other < spec; other++) {
        bool is_same = other->type == spec->type && cell_equals(other->cell, spec->cell);
        for (int i = 0; i < spec->type->field_count && is_same; i++) {
            is_same = other->settings[i] == spec->settings[i];
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

/// Each wound takes one more beacon than the last, so the later groups may be out of reach.
static bool lacks_beacons(const EntitySpec *eye, const Level *level)
{
    const int beacons = level_count_entities(level, &ENTITY_BEACON);
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *door = &level->entities.items[i];
        if (door->type == &ENTITY_DOOR && eye_opens_group(eye, door->settings[DOOR_GROUP]) &&
            door->settings[DOOR_GROUP] >= eye->settings[EYE_GROUP] + beacons) {
            return true;
        }
    }
    return false;
}

const char *map_advice_entity(const EntitySpec *spec, const Level *level)
{
    if (spec->type == &ENTITY_LAMP && !has_door(spec, level)) {
        return "has no door in its group, so lighting it opens nothing";
    }
    if (spec->type == &ENTITY_EYE && lacks_beacons(spec, level)) {
        return "needs a beacon for each wound, and has too few to open all its doors";
    }
    if (spec->type == &ENTITY_DOOR && leaves_map(door_frame(spec), level)) {
        return "reaches off the map; its width runs to the right and its height downward";
    }
    if (spec->type == &ENTITY_PLATFORM && leaves_map(swept_by_platform(spec), level)) {
        return "runs off the map; dx and dy are how far it goes, not where";
    }
    return repeats_another(spec, level) ? "lies on top of another just like it" : NULL;
}
