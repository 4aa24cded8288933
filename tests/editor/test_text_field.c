#include <string.h>

#include "base/random.h"
#include "base/scalar.h"
#include "base/text.h"
#include "editor/model/text_field.h"
#include "support/test.h"

#define HAN "\xed\x95\x9c"

TEST(the_caret_steps_over_whole_characters_and_words)
{
    TextField field = text_field_create("a" HAN " two words", 50);
    text_field_delete(&field, CARET_WORD_LEFT);
    text_field_move(&field, CARET_HOME, false);
    text_field_move(&field, CARET_RIGHT, false);
    text_field_move(&field, CARET_RIGHT, true);
    assert_int_equal(field.caret - field.anchor, 3);
    text_field_move(&field, CARET_LEFT, false);
    assert_int_equal(text_field_insert(&field, "b\tc\r\nsecond line"), INSERTION_DONE);
    assert_string_equal(field.chars, "ab c" HAN " two ");
    text_field_delete(&field, CARET_RIGHT);
    text_field_delete(&field, CARET_WORD_RIGHT);
    assert_string_equal(field.chars, "ab c ");
}

TEST(what_does_not_fit_or_is_not_text_changes_nothing)
{
    TextField field = text_field_create("abc", 5);
    assert_int_equal(text_field_insert(&field, HAN), INSERTION_TOO_LONG);
    text_field_select_all(&field);
    assert_int_equal(text_field_insert(&field, "\xe9t"), INSERTION_NOT_UTF8);
    assert_string_equal(field.chars, "abc");
    assert_int_equal(text_field_insert(&field, HAN "de"), INSERTION_DONE);
    assert_string_equal(field.chars, HAN "de");
}

TEST(random_keys_never_split_a_character)
{
    static const char *const PIECES[] = {"a", " ", HAN, "\xc3\xa9 x", "\xf0\x9f\x94\xa6", "\xff"};
    Random random = {.seed = 1};
    TextField field = text_field_create("", 20);
    for (int i = 0; i < 20000; i++) {
        const CaretMove move = (CaretMove)random_below(&random, CARET_END + 1);
        const int choice = random_below(&random, 6);
        if (choice == 0) {
            text_field_delete(&field, move);
        } else if (choice < 3) {
            text_field_move(&field, move, choice == 1);
        } else {
            text_field_insert(&field, PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        assert_in_range(strlen(field.chars), text_field_selection_end(&field), 20);
        assert_true(text_starts_character(field.chars[field.caret]) &&
                    text_starts_character(field.chars[field.anchor]));
        for (const char *at = field.chars; *at != '\0'; at += text_character_size(at)) {
            assert_true(text_character_size(at) > 0);
        }
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(the_caret_steps_over_whole_characters_and_words),
                     cmocka_unit_test(what_does_not_fit_or_is_not_text_changes_nothing),
                     cmocka_unit_test(random_keys_never_split_a_character));
}
