#include "editor/model/text_field.h"

#include <assert.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

static int length_of(const TextField *field)
{
    return (int)strlen(field->chars);
}

TextField text_field_create(const char *text, int limit)
{
    assert(limit <= TEXT_FIELD_MAX_BYTES);
    TextField field = {.limit = limit};
    int length = int_min((int)strlen(text), TEXT_FIELD_MAX_BYTES);
    while (length > 0 && !text_starts_character(text[length])) {
        length--;
    }
    memcpy(field.chars, text, (size_t)length);
    field.caret = field.anchor = length;
    return field;
}

int text_field_next(const TextField *field, int place)
{
    place += field->chars[place] != '\0';
    while (!text_starts_character(field->chars[place])) {
        place++;
    }
    return place;
}

static int previous(const TextField *field, int place)
{
    place -= place > 0;
    while (place > 0 && !text_starts_character(field->chars[place])) {
        place--;
    }
    return place;
}

static int word_start(const TextField *field, int place)
{
    while (place > 0 && field->chars[place - 1] == ' ') {
        place--;
    }
    while (place > 0 && field->chars[place - 1] != ' ') {
        place--;
    }
    return place;
}

static int word_end(const TextField *field, int place)
{
    place += (int)strspn(field->chars + place, " ");
    return place + (int)strcspn(field->chars + place, " ");
}

static int destination(const TextField *field, CaretMove move)
{
    switch (move) {
    case CARET_LEFT:
        return previous(field, field->caret);
    case CARET_RIGHT:
        return text_field_next(field, field->caret);
    case CARET_WORD_LEFT:
        return word_start(field, field->caret);
    case CARET_WORD_RIGHT:
        return word_end(field, field->caret);
    case CARET_HOME:
        return 0;
    default:
        return length_of(field);
    }
}

void text_field_move(TextField *field, CaretMove move, bool selects)
{
    const bool drops_selection = !selects && field->anchor != field->caret;
    if (drops_selection && move == CARET_LEFT) {
        field->caret = text_field_selection_start(field);
    } else if (drops_selection && move == CARET_RIGHT) {
        field->caret = text_field_selection_end(field);
    } else {
        field->caret = destination(field, move);
    }
    field->anchor = selects ? field->anchor : field->caret;
}

void text_field_select_all(TextField *field)
{
    field->anchor = 0;
    field->caret = length_of(field);
}

static void replace_selection(TextField *field, const char *bytes, int size)
{
    const int start = text_field_selection_start(field);
    const char *rest = field->chars + text_field_selection_end(field);
    memmove(field->chars + start + size, rest, strlen(rest) + 1);
    for (int i = 0; i < size; i++) {
        const bool is_control = (unsigned char)bytes[i] < ' ' || bytes[i] == '\x7f';
        field->chars[start + i] = (char)(is_control ? ' ' : bytes[i]);
    }
    field->caret = field->anchor = start + size;
    field->first_shown = int_min(field->first_shown, start);
}

void text_field_delete(TextField *field, CaretMove move)
{
    if (field->anchor == field->caret) {
        text_field_move(field, move, true);
    }
    replace_selection(field, "", 0);
}

Insertion text_field_insert(TextField *field, const char *text)
{
    const size_t size = strcspn(text, "\r\n");
    const int selected = text_field_selection_end(field) - text_field_selection_start(field);
    if ((size_t)(length_of(field) - selected) + size > (size_t)field->limit) {
        return INSERTION_TOO_LONG;
    }
    for (const char *at = text; at < text + size; at += text_character_size(at)) {
        if (text_character_size(at) == 0) {
            return INSERTION_NOT_UTF8;
        }
    }
    replace_selection(field, text, (int)size);
    return INSERTION_DONE;
}
