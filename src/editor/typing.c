#include "editor/typing.h"

#include <SDL.h>

#include "app/widgets.h"
#include "render/gl/draw.h"

static const double PADDING = 0.15;

typedef struct Excerpt {
    char chars[TEXT_FIELD_MAX_BYTES + 1];
} Excerpt;

static Excerpt excerpt(const TextField *field, int start, int end)
{
    Excerpt part;
    snprintf(part.chars, sizeof part.chars, "%.*s", int_max(end - start, 0), field->chars + start);
    return part;
}

bool typing_is_command(SDL_Keysym key)
{
    // AltGr, which types letters, is Ctrl and Alt on some systems.
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

static bool lacks_glyph(const Typefaces *faces, const char *text)
{
    bool lacks = false;
    while (*text != '\0' && faces->count > 0 && !lacks) {
        const uint32_t character = text_take_character(&text);
        lacks = character >= ' ' && typefaces_find(faces, character) == NULL;
    }
    return lacks;
}

void typing_insert(App *app, TextField *field, const char *text)
{
    const Insertion result = text_field_insert(field, text);
    if (result == INSERTION_TOO_LONG) {
        app_notify(app, "This text holds %d bytes at most", field->limit);
    } else if (result == INSERTION_NOT_UTF8) {
        app_notify(app, "That text is not UTF-8, so it was left out");
    } else if (lacks_glyph(&app->ui->lettering.fonts[TEXT_SMALL].faces, text)) {
        app_notify(app, "That shows as ? until pack.json names a \"font\" that has it");
    }
}

static bool use_clipboard(App *app, TextField *field, SDL_Keycode key)
{
    const Excerpt selected =
        excerpt(field, text_field_selection_start(field), text_field_selection_end(field));
    if (key == SDLK_v) {
        char *text = SDL_GetClipboardText();
        typing_insert(app, field, text);
        SDL_free(text);
    } else if (key != SDLK_c && key != SDLK_x) {
        return false;
    } else if (selected.chars[0] != '\0' && SDL_SetClipboardText(selected.chars) == 0 &&
               key == SDLK_x) {
        text_field_delete(field, CARET_LEFT);
    }
    return true;
}

bool typing_key(App *app, TextField *field, SDL_Keysym key)
{
    const bool is_command = typing_is_command(key);
    const bool selects = key.mod & KMOD_SHIFT;
    const CaretMove left = is_command ? CARET_WORD_LEFT : CARET_LEFT;
    const CaretMove right = is_command ? CARET_WORD_RIGHT : CARET_RIGHT;
    if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        text_field_move(field, key.sym == SDLK_LEFT ? left : right, selects);
    } else if (key.sym == SDLK_HOME || key.sym == SDLK_END) {
        text_field_move(field, key.sym == SDLK_HOME ? CARET_HOME : CARET_END, selects);
    } else if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        text_field_delete(field, key.sym == SDLK_BACKSPACE ? left : right);
    } else if (is_command && key.sym == SDLK_a) {
        text_field_select_all(field);
    } else {
        return is_command && use_clipboard(app, field, key.sym);
    }
    return true;
}

/// Where on the page a place in the text is. One that has scrolled off is at the left end.
static double x_of(const Ui *ui, const TextField *field, Box box, int place)
{
    const Excerpt before = excerpt(field, field->first_shown, place);
    const bool has_font = ui->lettering.scale > 0; // It comes with the first frame.
    return box.min.x + PADDING + (has_font ? ui_text_width(ui, TEXT_SMALL, before.chars) : 0);
}

/// The last place that lies no further right than `x`.
static int place_before(const Ui *ui, const TextField *field, Box box, double x)
{
    int place = field->first_shown;
    while (field->chars[place] != '\0' &&
           x_of(ui, field, box, text_field_next(field, place)) <= x) {
        place = text_field_next(field, place);
    }
    return place;
}

void typing_click(const Ui *ui, TextField *field, Box box, Vec2 point)
{
    const int before = place_before(ui, field, box, point.x);
    const int after = text_field_next(field, before);
    const double middle = (x_of(ui, field, box, before) + x_of(ui, field, box, after)) / 2;
    field->caret = field->anchor = point.x < middle ? before : after;
}

void typing_scroll(const Ui *ui, TextField *field, Box box)
{
    // A caret at the left end would hide what Backspace deletes, so then it scrolls afresh.
    if (field->caret <= field->first_shown) {
        field->first_shown = 0;
    }
    while (field->first_shown < field->caret &&
           x_of(ui, field, box, field->caret) > box.max.x - PADDING) {
        field->first_shown = text_field_next(field, field->first_shown);
    }
}

void typing_draw_well(Ui *ui, Box box, bool has_focus)
{
    draw_rounded_box(ui->canvas, box_grown(box, -0.02), 0.12, widget_ink(INK_GOLD, has_focus));
    draw_rounded_box(ui->canvas, box_grown(box, -0.05), 0.1, colour_hex(INK_SHADOW));
}

void typing_draw(Ui *ui, const TextField *field, Box box)
{
    const int last_shown = place_before(ui, field, box, box.max.x - PADDING);
    const double y = box_centre(box).y;
    const double reach = 0.2; // Of the caret, up and down.
    const double caret = x_of(ui, field, box, int_min(field->caret, last_shown));
    const double anchor = x_of(ui, field, box, int_min(field->anchor, last_shown));
    const Colour highlight = widget_ink(INK_ASSIST, 0.35);
    typing_draw_well(ui, box, true);
    ui_fill(ui, segment_box((Segment){{anchor, y - reach}, {caret, y + reach}}), highlight,
            highlight);
    widget_label(ui, vec2(box.min.x + PADDING, y), INK_BRIGHT, ALIGN_LEFT,
                 excerpt(field, field->first_shown, last_shown).chars);
    draw_line(ui->canvas, (Segment){{caret, y - reach}, {caret, y + reach}}, 0.04,
              colour_hex(INK_GOLD));
}
