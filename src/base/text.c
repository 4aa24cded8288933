#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

enum {
    MAX_QUOTED_BYTES = 48,
    MAX_SPELLED_LETTERS = 32,
};

void text_append(TextBuffer *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append_list(text, format, arguments);
    va_end(arguments);
}

void text_append_list(TextBuffer *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int size = int_max(vsnprintf(NULL, 0, format, copy), 0);
    va_end(copy);
    ARRAY_RESERVE(*text, text->count + size + 1);
    vsnprintf(text->items + text->count, (size_t)size + 1, format, arguments);
    text->count += size;
}

char *text_format(const char *format, ...)
{
    TextBuffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&text, format, arguments);
    va_end(arguments);
    return text.items;
}

ShortText text_of_number(double value)
{
    ShortText text;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text.chars, sizeof text.chars, "%.*g", digits, value + 0.0);
        if (strtod(text.chars, NULL) == value) {
            break;
        }
    }
    return text;
}

ShortText text_quoted_part(const char *bytes, size_t size)
{
    size_t shown = size < MAX_QUOTED_BYTES ? size : MAX_QUOTED_BYTES;
    while (shown > 0 && shown < size && !text_starts_character(bytes[shown])) {
        shown--;
    }
    ShortText text = {"\""};
    memcpy(text.chars + 1, bytes, shown);
    snprintf(text.chars + 1 + shown, 5, "%s\"", shown < size ? "..." : "");
    return text;
}

ShortText text_quoted(const char *text)
{
    return text_quoted_part(text, strlen(text));
}

/// Returns the size of the first character, as text_character_size does, and stores its code.
static int decode(const char *text, unsigned *code)
{
    const unsigned char lead = (unsigned char)text[0];
    *code = lead;
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return 0;
    }
    // The lead byte gives the size and the top bits, and each byte after it six more. A code that
    // would have fitted in fewer bytes is refused, as is half of a UTF-16 pair.
    const int size = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    *code = lead & (0x7fU >> size);
    for (int i = 1; i < size; i++) {
        if (text_starts_character(text[i])) {
            return 0;
        }
        *code = *code << 6 | ((unsigned char)text[i] & 0x3fU);
    }
    static const unsigned least_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code >= least_code[size] && *code <= 0x10ffff && !is_surrogate ? size : 0;
}

int text_character_size(const char *text)
{
    unsigned code = 0;
    return decode(text, &code);
}

int text_count_characters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += text_starts_character(*text);
    }
    return count;
}

uint32_t text_take_character(const char **text)
{
    unsigned code = 0;
    const int size = decode(*text, &code);
    *text += int_max(size, 1);
    return size > 0 ? code : 0xfffd;
}

unsigned text_control_code(const char *text)
{
    unsigned code = 0;
    if (decode(text, &code) == 0) {
        return 0;
    }
    const bool is_c0_or_c1 = code < 0x20 || (code >= 0x7f && code <= 0x9f);
    const bool is_layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return is_c0_or_c1 || is_layout ? code : 0;
}

int text_compare_words(const char *a, const char *b)
{
    while (*a != '\0' && text_lower_case(*a) == text_lower_case(*b)) {
        a++;
        b++;
    }
    return text_lower_case(*a) - text_lower_case(*b);
}

int text_find_word(const char *word, const char *const *words, int count)
{
    for (int i = 0; i < count && word != NULL; i++) {
        if (words[i] != NULL && text_compare_words(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static int spelled_length(const char *word)
{
    int length = 0;
    while (length < MAX_SPELLED_LETTERS && word[length] != '\0') {
        length++;
    }
    return length;
}

/// The edit distance, in which swapping two neighbouring letters also counts as one edit.
static int spelling_distance(const char *a, const char *b)
{
    const int rows = spelled_length(a);
    const int columns = spelled_length(b);
    // cost[i][j] turns the first i letters of `a` into the first j of `b`.
    int cost[MAX_SPELLED_LETTERS + 1][MAX_SPELLED_LETTERS + 1] = {{0}};
    for (int i = 0; i <= MAX_SPELLED_LETTERS; i++) {
        cost[i][0] = cost[0][i] = i;
    }
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            const int changed =
                cost[i - 1][j - 1] + (text_lower_case(a[i - 1]) != text_lower_case(b[j - 1]));
            cost[i][j] = int_min(changed, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

bool text_offer_spelling(Spelling *spelling, const char *known)
{
    const int distance = spelling_distance(spelling->typed, known);
    if (spelling->nearest == NULL || distance < spelling->distance) {
        spelling->nearest = known;
        spelling->distance = distance;
    }
    return distance == 0;
}
