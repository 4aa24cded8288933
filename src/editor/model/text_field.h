// One line of UTF-8 that is being typed, with a caret and a selection. It draws nothing and reads
// no device.
#pragma once

#include <stdbool.h>

enum {
    TEXT_FIELD_MAX_BYTES = 1023,
};

/// Places in the text count bytes, and always lie between two characters.
typedef struct TextField {
    char chars[TEXT_FIELD_MAX_BYTES + 1];
    int limit; ///< The most bytes that it takes.
    int caret;
    int anchor;      ///< The other end of the selection. With none, it is the caret.
    int first_shown; ///< For whoever draws a text that is wider than its box.
} TextField;

/// The caret is at the end. A `text` that is longer than `limit` is kept, and may be shortened.
TextField text_field_create(const char *text, int limit);

typedef enum CaretMove {
    CARET_LEFT,
    CARET_RIGHT,
    CARET_WORD_LEFT,
    CARET_WORD_RIGHT,
    CARET_HOME,
    CARET_END,
} CaretMove;

/// A move that `selects` leaves the anchor where it is.
void text_field_move(TextField *field, CaretMove move, bool selects);
void text_field_select_all(TextField *field);

/// Deletes the selection, or else what the move would pass over.
void text_field_delete(TextField *field, CaretMove move);

typedef enum Insertion {
    INSERTION_DONE,
    INSERTION_TOO_LONG,
    INSERTION_NOT_UTF8,
} Insertion;

/// Puts the first line of `text` in place of the selection, with a space for each control
/// character. A failure changes nothing.
Insertion text_field_insert(TextField *field, const char *text);

static inline int text_field_selection_start(const TextField *field)
{
    return field->caret < field->anchor ? field->caret : field->anchor;
}

static inline int text_field_selection_end(const TextField *field)
{
    return field->caret > field->anchor ? field->caret : field->anchor;
}

/// The place after the character at `place`, or `place` itself at the end.
int text_field_next(const TextField *field, int place);
