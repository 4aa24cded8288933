#include "formats/import/names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct TileName {
    const char *name;
    Tile tile;
} TileName;

static const TileName TERRAIN_NAMES[] = {
    {"breakable", TILE_BRITTLE}, {"brittle", TILE_BRITTLE},
    {"hard", TILE_HARD},         {"one-way", TILE_ONE_WAY},
    {"spikes", TILE_SPIKES},     {"spike", TILE_SPIKES},
    {"lethal", TILE_SPIKES},     {"hazard", TILE_SPIKES},
    {"hazards", TILE_SPIKES},    {"one-way platform", TILE_ONE_WAY},
    {"glass", TILE_GLASS},       {"mirror", TILE_MIRROR},
};

static const TileName MARKER_NAMES[] = {
    {"player", TILE_START},          {"hero", TILE_START},         {"start", TILE_START},
    {"spawn", TILE_START},           {"player start", TILE_START}, {"player spawn", TILE_START},
    {"hero start", TILE_START},      {"hero spawn", TILE_START},   {"spawn point", TILE_START},
    {"checkpoint", TILE_CHECKPOINT}, {"crystal", TILE_CRYSTAL},
};

/// A goal's name is one of these words, and then perhaps one of the things: "exitGate".
static const char *const GOAL_WORDS[] = {"goal",     "exit", "finish", "end",
                                         "complete", "win",  "victory"};
static const char *const GOAL_THINGS[] = {"gate", "door",    "portal", "flag",
                                          "line", "trigger", "zone",   "area"};

/// From the least to the most telling. Each may also end in "s".
static const char *const LAYER_WORDS[] = {"ground", "platform", "wall", "solid", "collision"};

static const char SEPARATORS[] = "_- ";

/// Returns what follows `prefix` and any separators in `name`, or NULL if it starts otherwise.
static const char *after(const char *name, const char *prefix)
{
    for (;; name++, prefix++) {
        name += strspn(name, SEPARATORS);
        prefix += strspn(prefix, SEPARATORS);
        if (*prefix == '\0' || text_lower_case(*name) != text_lower_case(*prefix)) {
            return *prefix == '\0' ? name : NULL;
        }
    }
}

static bool are_alike(const char *name, const char *other)
{
    const char *rest = name != NULL ? after(name, other) : NULL;
    return rest != NULL && *rest == '\0';
}

bool names_match(const char *name, const char *other)
{
    return name != NULL && other != NULL &&
           (are_alike(name, other) || are_alike(after(name, "is"), other) ||
            are_alike(after(other, "is"), name));
}

static Tile look_up(const TileName *table, int count, const char *name, Tile otherwise)
{
    for (int i = 0; i < count; i++) {
        if (names_match(name, table[i].name)) {
            return table[i].tile;
        }
    }
    return otherwise;
}

Tile names_terrain(const char *name)
{
    return look_up(TERRAIN_NAMES, COUNT_OF(TERRAIN_NAMES), name, TILE_ROCK);
}

bool names_mean_solid(const char *name)
{
    return names_match(name, "solid") || names_match(name, "collide") ||
           names_match(name, "collides");
}

/// Any byte beyond ASCII counts, so that a word in another alphabet is not passed over.
static bool is_letter(unsigned char byte)
{
    return isalpha(byte) || byte >= 0x80;
}

/// Takes the next run of letters, which a capital after a small letter also ends.
static ShortText next_word(const char **text)
{
    const unsigned char *at = (const unsigned char *)*text;
    while (*at != '\0' && !is_letter(*at)) {
        at++;
    }
    ShortText word = {0};
    for (size_t size = 0; is_letter(*at) && size + 1 < sizeof word.chars; size++, at++) {
        if (size > 0 && isupper(*at) && islower(at[-1])) {
            break;
        }
        word.chars[size] = (char)*at;
    }
    *text = (const char *)at;
    return word;
}

/// Returns the index of the stem that `word` is, with or without a final "s", or -1.
static int find_stem(const char *word, const char *const *stems, int count)
{
    for (int i = 0; i < count; i++) {
        const char *rest = after(word, stems[i]);
        if (rest != NULL && (*rest == '\0' || are_alike(rest, "s"))) {
            return i;
        }
    }
    return -1;
}

Tile names_marker(const char *name)
{
    for (int i = 0; i < COUNT_OF(GOAL_WORDS); i++) {
        const char *rest = after(name, GOAL_WORDS[i]);
        if (names_match(name, GOAL_WORDS[i]) ||
            (rest != NULL && find_stem(rest, GOAL_THINGS, COUNT_OF(GOAL_THINGS)) >= 0)) {
            return TILE_GOAL;
        }
    }
    return look_up(MARKER_NAMES, COUNT_OF(MARKER_NAMES), name, TILE_OPEN);
}

bool names_hint_at_goal(const char *name)
{
    static const char *const HINTS[] = {"gate",     "door",       "portal", "flag",
                                        "trigger",  "next",       "level",  "warp",
                                        "teleport", "teleporter", "stair",  "target"};
    for (ShortText word = next_word(&name); word.chars[0] != '\0'; word = next_word(&name)) {
        if (find_stem(word.chars, GOAL_WORDS, COUNT_OF(GOAL_WORDS)) >= 0 ||
            find_stem(word.chars, HINTS, COUNT_OF(HINTS)) >= 0) {
            return true;
        }
    }
    return false;
}

int names_rank_layer(const char *name)
{
    static const char *const FILLERS[] = {"layer", "tile", "is", "map"};
    static const char *const DENIALS[] = {"back", "fore", "bg", "no", "non", "not", "shadow"};
    int rank = 0;
    bool says_more = false;
    for (ShortText word = next_word(&name); word.chars[0] != '\0'; word = next_word(&name)) {
        const int index = find_stem(word.chars, LAYER_WORDS, COUNT_OF(LAYER_WORDS));
        if (index >= 0) {
            rank = int_max(rank, index + 1);
        } else if (find_stem(word.chars, DENIALS, COUNT_OF(DENIALS)) >= 0) {
            return 0;
        } else {
            says_more |= find_stem(word.chars, FILLERS, COUNT_OF(FILLERS)) < 0;
        }
    }
    // "Ground 2" is a better bet than "Wall torches".
    return rank > 0 && !says_more ? rank + COUNT_OF(LAYER_WORDS) : rank;
}

ShortText names_core(const char *name)
{
    static const char *const FILLERS[] = {"the",      "main", "level",    "point",
                                          "position", "pos",  "location", "marker"};
    ShortText core = {""};
    for (ShortText word = next_word(&name); word.chars[0] != '\0'; word = next_word(&name)) {
        // The "point" of "Check point 2" is no filler.
        if (find_stem(word.chars, FILLERS, COUNT_OF(FILLERS)) < 0 ||
            are_alike(core.chars, "check")) {
            strncat(core.chars, word.chars, sizeof core.chars - 1 - strlen(core.chars));
        }
    }
    return core;
}

// Tallies.

/// Returns `name_count` for a new name.
static int index_of(const Tally *tally, const char *name)
{
    int index = 0;
    while (index < tally->name_count && strcmp(tally->names[index], name) != 0) {
        index++;
    }
    return index;
}

int tally_count(const Tally *tally, const char *name)
{
    const int index = index_of(tally, name);
    return index < tally->name_count ? tally->counts[index] : 0;
}

void tally_add(Tally *tally, const char *name)
{
    const int index = index_of(tally, name);
    if (index < TALLY_MAX_NAMES) {
        tally->name_count += index == tally->name_count;
        tally->names[index] = name;
        tally->counts[index]++;
    }
    tally->total++;
}

TallyText tally_text(const Tally *tally)
{
    TextBuffer text = {0};
    int unnamed = tally->total;
    for (int i = 0; i < tally->name_count; i++) {
        const char *name = tally->names[i];
        text_append(&text, "%s%s", i > 0 ? ", " : "",
                    name[0] != '\0' ? text_quoted(name).chars : "unnamed");
        if (tally->counts[i] > 1) {
            text_append(&text, " (%d)", tally->counts[i]);
        }
        unnamed -= tally->counts[i];
    }
    if (unnamed > 0) {
        text_append(&text, " and %d more", unnamed);
    }
    TallyText result;
    snprintf(result.chars, sizeof result.chars, "%s", text.items != NULL ? text.items : "none");
    free(text.items);
    return result;
}
