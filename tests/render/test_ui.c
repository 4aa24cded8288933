#include "render/ui/ui.h"
#include "support/bar_font.h"
#include "support/easel.h"
#include "support/scene.h"
#include "support/scratch.h"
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
    Ui *ui = ui_create(renderer_canvas(easel->renderer), SOURCE_DIR);
    assert_int_equal(ink_of(easel, ui, "", 0, false).pixels, 0);
    assert_true(ink_of(easel, ui, "é", 0, false).pixels > ink_of(easel, ui, "e", 0, false).pixels);
    assert_int_equal(ink_of(easel, ui, "洞", 0, false).pixels,
                     ink_of(easel, ui, "?", 0, false).pixels);

    const char *words = "élan élan ééééééééééé";
    const int limit = EASEL_WIDTH / 2 + 4 * EASEL_HEIGHT / 18;
    const Ink whole = ink_of(easel, ui, words, 0, false);
    const Ink wrapped = ink_of(easel, ui, words, 4, true);
    assert_true(whole.right > limit && wrapped.right <= limit);
    assert_near(wrapped.pixels, whole.pixels, 3); // A driver may round a few in two ways.
    assert_in_range(ink_of(easel, ui, words, 4, false).right, limit - 20, limit);
    ui_destroy(ui);
    scene_end(easel->game);
}

/// There are more glyphs than either the atlas or the table of their widths can hold at once.
TEST(every_glyph_of_a_packs_font_is_drawn_even_thousands_in_one_frame)
{
    void *scratch = NULL;
    assert_int_equal(scratch_enter(&scratch), 0);
    const char *font = "bars.bdf";
    bar_font_write(font);
    Easel *easel = easel_begin(fixture, scene_begin(ROWS("@")));
    Ui *ui = ui_create(renderer_canvas(easel->renderer), SOURCE_DIR);
    const int own_ink = ink_of(easel, ui, "e", 0, false).pixels;
    lettering_use_fonts(&ui->lettering, &font, 1);
    assert_int_equal(ink_of(easel, ui, "가", 0, false).pixels, bar_font_ink(0));
    assert_int_equal(ink_of(easel, ui, "e", 0, false).pixels, own_ink);

    const int columns = 50;
    ui_fill(ui, ui_bounds(ui), colour_hex(0), colour_hex(0));
    ui->canvas->view = view_of_screen((Size){EASEL_WIDTH, EASEL_HEIGHT});
    for (int i = 0; i < BAR_FONT_GLYPHS; i++) {
        const Cell cell = {i % columns, i / columns};
        font_draw(&ui->lettering.fonts[TEXT_TITLE], ui->canvas, BAR_FONT_FIRST + i,
                  vec2(8 * cell.x, 4 * cell.y), colour_hex(0xffffff));
    }
    ui_end(ui);
    renderer_read_pixels(easel->renderer, &easel->pixels[0][0][0]);
    const int first_row = TTF_FontAscent(ui->lettering.fonts[TEXT_TITLE].faces.own) - 2;
    for (int i = 0; i < BAR_FONT_GLYPHS; i++) {
        int ink = 0;
        for (int pixel = 0; pixel < 32; pixel++) {
            const int y = first_row + 4 * (i / columns) + pixel / 8;
            ink += easel->pixels[y][8 * (i % columns) + pixel % 8][0] > 128;
        }
        assert_int_equal(ink, bar_font_ink(i));
    }
    ui_destroy(ui);
    scene_end(easel->game);
    assert_int_equal(scratch_leave(&scratch), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shows_accents_stands_in_for_other_scripts_and_keeps_to_its_width),
        cmocka_unit_test(every_glyph_of_a_packs_font_is_drawn_even_thousands_in_one_frame),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
