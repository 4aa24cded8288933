#include "formats/button_words.h"

#include "formats/suggest.h"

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
    return suggest_word(word, BUTTON_NAMES, BUTTON_COUNT);
}
