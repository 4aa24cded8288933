#include "formats/suggest.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "game/input.h"
#include "game/level.h"

enum {
    MIN_PART_LETTERS = 3, ///< A shorter word is part of too many others.
};

/// Our words, and what other games and plain English call the same things. A word that stands in
/// several rows gets the first of them that is known where it was typed.
static const struct {
    const char *word, *synonyms;
} THESAURUS[] = {
    // The keys of maps, packs and replays.
    {"name", "title label caption"},
    {"author", "by creator maker designer"},
    {"rooms", "maps levels stages files"},
    {"tiles", "map grid rows level layout terrain room tilemap data"},
    {"entities", "entity objects things enemies actors items sprites"},
    {"tuning", "physics settings config options parameters"},
    {"chapter", "theme world biome music style"},
    {"rules", "edition"},
    {"inputs", "keys buttons moves actions frames"},
    {"comment", "comments note notes description"},
    // The keys of entities, and of the tuning.
    {"type", "kind class entity name"},
    {"x", "col column left"},
    {"y", "row line top"},
    {"aim", "angle direction dir facing rotation heading"},
    {"spread", "angle fov cone arc opening width"},
    {"range", "distance reach length radius sight"},
    {"radius", "range reach distance size"},
    {"sweep", "swing rotate turn scan"},
    {"burn", "time duration timer seconds"},
    {"period", "time duration cycle seconds speed"},
    {"offset", "phase"},
    {"patrol", "walk path move"},
    {"warn", "delay"},
    {"wait", "delay pause"},
    {"reload", "cooldown"},
    {"group", "id channel link target key door lamp"},
    {"width", "w size length"},
    {"height", "h"},
    {"text", "message msg label caption hint"},
    {"run_speed", "speed walk_speed move_speed"},
    {"jump_speed", "jump jump_height jump_force"},
    {"late_jump_time", "coyote coyote_time"},
    {"early_jump_time", "jump_buffer jump_buffer_time"},
    // The types of entity.
    {"sentry", "sentries enemy turret guard monster"},
    {"lamp", "switch lever button torch"},
    {"door", "gate"},
    {"platform", "lift elevator mover"},
    {"pod", "bomb mine barrel explosive"},
    {"beacon", "laser spotlight light"},
    {"ember", "coin gem collectible pickup"},
    {"hint", "sign text message label"},
    // Buttons, and the other words of the command line.
    {"aiming", "aim"},
    {"skill", "fire shoot shot attack aim"},
    {"down", "crouch duck slide"},
    {"retry", "restart reset"},
    {"falls", "rockfall falling"},
    {"check", "lint validate verify"},
    {"import", "convert"},
    {"screenshot", "render draw"},
    {"-o", "--output --out"},
    {"--whole", "--full --all"},
};

/// Whether `word` is among those of `list`, which has `separator` between them.
static bool is_listed(const char *word, const char *list, char separator)
{
    while (*list != '\0') {
        size_t same = 0;
        while (word[same] != '\0' && text_lower_case(word[same]) == text_lower_case(list[same])) {
            same++;
        }
        if (word[same] == '\0' && (list[same] == separator || list[same] == '\0')) {
            return true;
        }
        const char *end = strchr(list, separator);
        list = end != NULL ? end + 1 : "";
    }
    return false;
}

static const char *find_by_meaning(const char *typed, const char *const *known, int count)
{
    for (int row = 0; row < COUNT_OF(THESAURUS); row++) {
        const bool is_synonym = is_listed(typed, THESAURUS[row].synonyms, ' ');
        for (int i = 0; i < count && is_synonym; i++) {
            if (strcmp(known[i], THESAURUS[row].word) == 0) {
                return known[i];
            }
        }
    }
    return NULL;
}

/// Whether `part` is one of the words that underscores join in `whole`.
static bool is_part_of(const char *part, const char *whole)
{
    return strlen(part) >= MIN_PART_LETTERS && is_listed(part, whole, '_');
}

/// About one letter in four may be wrong: none of one letter, one of up to five, two of up to nine.
static bool is_typo(const Spelling *spelling)
{
    const int letters = (int)strlen(spelling->nearest + strspn(spelling->nearest, "-"));
    return spelling->distance <= (letters + 2) / 4;
}

const char *suggest_word(const char *typed, const char *const *known, int count)
{
    // Meaning goes first, since "angle" is spelled much like "range", and "title" like "tiles".
    const char *synonym = find_by_meaning(typed, known, count);
    if (synonym != NULL) {
        return synonym;
    }
    Spelling any = {.typed = typed};
    Spelling compound = {.typed = typed}; // As "door_group" is of "group", and the reverse.
    for (int i = 0; i < count; i++) {
        text_offer_spelling(&any, known[i]);
        if (is_part_of(typed, known[i]) || is_part_of(known[i], typed)) {
            text_offer_spelling(&compound, known[i]);
        }
    }
    return any.nearest != NULL && is_typo(&any) ? any.nearest : compound.nearest;
}

const char *suggest_need(const char *typed)
{
    const char *known[NEED_COUNT];
    for (Need need = 0; need < NEED_COUNT; need++) {
        known[need] = need_word(need);
    }
    return suggest_word(typed, known, NEED_COUNT);
}

const char *suggest_button(const char *typed)
{
    return suggest_word(typed, BUTTON_NAMES, BUTTON_COUNT);
}

ShortText suggest_clause(const char *word)
{
    ShortText words = {""};
    if (word != NULL) {
        snprintf(words.chars, sizeof words.chars, "; the nearest known one is \"%s\"", word);
    }
    return words;
}
