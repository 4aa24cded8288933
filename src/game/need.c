#include "game/need.h"

#include "base/text.h"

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
