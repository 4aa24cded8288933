#include "render/ui/ui.h"
#include "support/easel.h"
#include "support/scene.h"
#include "support/test.h"

typedef struct Ink {
    int pixels;
    int right; ///< The last column with any.
} Ink;

/// What `text` leaves on a black frame, written from the middle.
static Ink ink_of(Easel *easel, Ui *ui, const char *text, double max_width, bool wraps)
{
    const TextStyle style = {TEXT_TITLE, colour_hex(0xffffff), .max_width = max_width};
    Report report = {0};
    easel_draw(easel, false);
    assert_true(ui_begin(ui, (Size){EASEL_WIDTH, EASEL_HEIGHT}, &report));
    ui_fill(ui, ui_bounds(ui), colour_hex(0), colour_hex(0));
    if (wraps) {
        ui_paragraph(ui, vec2(0, 0), style, text);
    } else {
        ui_text(ui, vec2(0, 0), style, text);
    }
    ui_end(ui);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
    Ink ink = {0};
    for (int x = 0; x < EASEL_WIDTH; x++) {
        for (int y = 0; y < EASEL_HEIGHT; y++) {
            ink = easel->pixels[y][x][0] > 128 ? (Ink){ink.pixels + 1, x} : ink;
        }
    }
    return ink;
}

TEST(text_shows_accents_stands_in_for_other_scripts_and_keeps_to_its_width)
{
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("@")));
    Report report = {0};
    Ui *ui = ui_create(renderer_canvas(easel->renderer), SOURCE_DIR, &report);
    assert_non_null(ui);
    assert_int_equal(ink_of(easel, ui, "", 0, false).pixels, 0);
    assert_true(ink_of(easel, ui, "é", 0, false).pixels > ink_of(easel, ui, "e", 0, false).pixels);
    assert_int_equal(ink_of(easel, ui, "洞", 0, false).pixels,
                     ink_of(easel, ui, "?", 0, false).pixels);

    const char *words = "élan élan ééééééééééé";
    const int limit = EASEL_WIDTH / 2 + 4 * EASEL_HEIGHT / 18;
    const Ink whole = ink_of(easel, ui, words, 0, false);
    const Ink wrapped = ink_of(easel, ui, words, 4, true);
    assert_true(whole.right > limit && wrapped.right <= limit);
    assert_int_equal(wrapped.pixels, whole.pixels);
    assert_in_range(ink_of(easel, ui, words, 4, false).right, limit - 20, limit);
    ui_destroy(ui);
    scene_end(easel->game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shows_accents_stands_in_for_other_scripts_and_keeps_to_its_width),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
