// Text: building it, measuring UTF-8, and comparing words as people type them.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/memory.h"

// To MinGW's compiler, plain "printf" means the older one that comes with Windows.
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif

/// Lets the compiler check a function's format against its arguments, or 0 for a va_list.
#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(PRINTF_DIALECT, format_index, first_index)))

/// All zeroes is an empty text. After any append, `items` ends with a zero that `count` omits.
typedef ARRAY(char) TextBuffer;

PRINTF_LIKE(2, 3) void text_append(TextBuffer *text, const char *format, ...);
PRINTF_LIKE(2, 0) void text_append_list(TextBuffer *text, const char *format, va_list arguments);

/// Returns a new text. Release it with `free`.
PRINTF_LIKE(1, 2) char *text_format(const char *format, ...);

/// Returns `text`, or `otherwise` if that is NULL.
static inline const char *text_or(const char *text, const char *otherwise)
{
    return text != NULL ? text : otherwise;
}

/// A few words by value, to use within one statement: `puts(text_of_number(x).chars)`.
typedef struct ShortText {
    char chars[64];
} ShortText;

/// Spells a finite number so that it reads back exactly.
ShortText text_of_number(double value);

/// Returns a user's text in quotation marks, cut short if it is long.
ShortText text_quoted(const char *text);

/// The same for `size` bytes of it.
ShortText text_quoted_part(const char *bytes, size_t size);

/// Returns the size in bytes of the first character, or 0 if it is not UTF-8. The text must end
/// with a zero.
int text_character_size(const char *text);

int text_count_characters(const char *text);

/// Returns the code of the first character if a terminal would obey it rather than show it, and
/// otherwise 0. Those are C0, DEL, C1, and the marks that break a line or reverse its order.
unsigned text_control_code(const char *text);

/// Returns the code of the first character, and moves past it. A byte that is not UTF-8 gives
/// U+FFFD, the replacement character.
uint32_t text_take_character(const char **text);

static inline bool text_starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

/// Unlike tolower, it ignores the locale, and takes any char.
static inline int text_lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

/// Like strcmp, but blind to the case of ASCII letters.
int text_compare_words(const char *a, const char *b);

/// Returns the index of `word` among `words`, in any letter case, or -1. NULL matches nothing.
int text_find_word(const char *word, const char *const *words, int count);

/// A search for the known word nearest in spelling. Start with `(Spelling){.typed = word}`.
typedef struct Spelling {
    const char *typed;
    const char *nearest;
    int distance; ///< In letters added, dropped, changed or swapped. Letter case is free.
} Spelling;

/// `known` must have fewer than 32 letters. Returns whether it is the typed word.
bool text_offer_spelling(Spelling *spelling, const char *known);
