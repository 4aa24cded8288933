#include "formats/button_words.h"

#include "base/scalar.h"
#include "base/text.h"

/// What other games call the button that is "skill" here.
static const char *const SKILL_WORDS[] = {"fire", "shoot", "shot", "attack", "aim"};

Buttons button_words_find(const char *word)
{
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (text_compare_words(word, BUTTON_NAMES[i]) == 0) {
            return 1U << i;
        }
    }
    return 0;
}

const char *button_words_nearest(const char *word)
{
    for (int i = 0; i < COUNT_OF(SKILL_WORDS); i++) {
        if (text_compare_words(word, SKILL_WORDS[i]) == 0) {
            return "skill";
        }
    }
    Spelling spelling = {.typed = word};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        text_offer_spelling(&spelling, BUTTON_NAMES[i]);
    }
    return spelling.nearest;
}
