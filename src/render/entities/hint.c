// A hint: a few wrapped lines of text on a panel, with each {button} shown as the cap of its key.
#include <string.h>

#include <SDL_stdinc.h>

#include "game/entities/scenery.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- The panel, whose lengths are pixels ----

#define WRAP_TILES 11.0 // Lines wrap at this width of the world.

// These are shares of the font's line height.
#define LINE_PITCH 1.3
#define CAP_PADDING 0.32
#define CAP_GAP 0.08
#define SCREEN_MARGIN 0.9

enum {
    MAX_PIECES = ENTITY_MAX_TEXT,
    MAX_PIECE_BYTES = 24, ///< A longer word is cut into pieces, so that it too can wrap.
};

static const KeyNames DEFAULT_KEYS = {
    {"Left", "Right", "Up", "Down", "Space", "X", "C", "Q", "E", "R"}};

/// A key, or some letters with no space among them.
typedef struct Piece {
    char text[sizeof DEFAULT_KEYS.items[0]];
    bool is_key;
    int line;
    double x, width;
} Piece;

typedef struct Layout {
    Piece pieces[MAX_PIECES];
    int count;
    int line; ///< The number of the last line.
    double pen;
} Layout;

/// The index of the button whose name in braces starts `text`, or -1.
static int button_at(const char *text)
{
    for (int i = 0; i < BUTTON_COUNT && *text == '{'; i++) {
        const size_t length = strlen(BUTTON_NAMES[i]);
        if (SDL_strncasecmp(text + 1, BUTTON_NAMES[i], length) == 0 && text[1 + length] == '}') {
            return i;
        }
    }
    return -1;
}

/// Returns how many bytes of `text` the piece stands for. Braces round anything but a button's name
/// stay as they are.
static size_t read_piece(Piece *piece, const char *text, const KeyNames *keys)
{
    const int button = button_at(text);
    *piece = (Piece){.is_key = button >= 0};
    if (piece->is_key) {
        const KeyNames *names = keys->items[button][0] != '\0' ? keys : &DEFAULT_KEYS;
        SDL_utf8strlcpy(piece->text, names->items[button], sizeof piece->text);
        return strlen(BUTTON_NAMES[button]) + 2;
    }
    const size_t word = 1 + strcspn(text + 1, " \t\r\n{");
    const size_t taken = SDL_utf8strlcpy(piece->text, text, SDL_min(word, MAX_PIECE_BYTES) + 1);
    return SDL_max(taken, 1);
}

/// Moves the pieces from `first` on to a new line.
static void wrap(Layout *layout, int first)
{
    const double shift = layout->pieces[first].x;
    layout->line++;
    layout->pen -= shift;
    for (int i = first; i < layout->count; i++) {
        layout->pieces[i].line = layout->line;
        layout->pieces[i].x -= shift;
    }
}

static double piece_width(const Lettering *lettering, const Piece *piece)
{
    const double line = lettering->fonts[TEXT_BODY].line_height;
    const double text = lettering_measure(lettering, TEXT_BODY, piece->text).x;
    return piece->is_key ? real_max(text + 2 * CAP_PADDING * line, line) + 2 * CAP_GAP * line
                         : text;
}

/// Greedy word wrap. A word that runs past `width` moves to the next line. If it is too long even
/// for that, it is broken between two of its pieces.
static void lay_out(Layout *layout, const Lettering *lettering, const KeyNames *keys,
                    const char *text, double width)
{
    layout->count = layout->line = 0;
    layout->pen = 0;
    int word = 0; // The first piece of the current word.
    while (*text != '\0' && layout->count < MAX_PIECES) {
        if (strchr(" \t\r\n", *text) != NULL) {
            const double space = lettering_measure(lettering, TEXT_BODY, " ").x;
            layout->line += *text == '\n';
            layout->pen = *text == '\n' || layout->pen == 0 ? 0 : layout->pen + space;
            word = layout->count;
            text++;
            continue;
        }
        Piece *piece = &layout->pieces[layout->count++];
        text += read_piece(piece, text, keys);
        piece->line = layout->line;
        piece->x = layout->pen;
        piece->width = piece_width(lettering, piece);
        layout->pen += piece->width;
        if (layout->pen > width && layout->pieces[word].x > 0) {
            wrap(layout, word);
        }
        if (layout->pen > width && piece->x > 0) {
            word = layout->count - 1;
            wrap(layout, word);
        }
    }
}

static double line_width(const Layout *layout, int line)
{
    double width = 0;
    for (const Piece *piece = layout->pieces; piece < layout->pieces + layout->count; piece++) {
        width = piece->line == line ? piece->x + piece->width : width;
    }
    return width;
}

static double widest_line(const Layout *layout)
{
    double width = 0;
    for (int line = 0; line <= layout->line; line++) {
        width = real_max(width, line_width(layout, line));
    }
    return width;
}

static void draw_piece(const Lettering *lettering, Canvas *canvas, const Piece *piece, Vec2 corner,
                       double opacity)
{
    Colour ink = colour_hex(PALETTE_TEXT);
    if (piece->is_key) {
        const double line = lettering->fonts[TEXT_BODY].line_height;
        const Box cap = {{corner.x + CAP_GAP * line, corner.y},
                         {corner.x + piece->width - CAP_GAP * line, corner.y + line}};
        const Colour face = colour_hex(PALETTE_FAN);
        ink = colour_hex(PALETTE_PANEL);
        draw_rounded_box(canvas, box_moved(cap, vec2(0, 0.12 * line)), 0.22 * line,
                         colour_faded(colour_mix(face, ink, 0.5), opacity));
        draw_rounded_box(canvas, cap, 0.22 * line, colour_faded(face, opacity));
        corner.x += (piece->width - lettering_measure(lettering, TEXT_BODY, piece->text).x) / 2;
    }
    lettering_draw(lettering, canvas, TEXT_BODY, corner, colour_faded(ink, opacity), piece->text);
}

/// The panel moves from `place` as far as it must to stay on the screen. The canvas needs a
/// view_of_screen.
static void draw_panel(const DrawContext *context, const char *text, Vec2 place, double width,
                       double opacity)
{
    const Lettering *lettering = context->lettering;
    Canvas *canvas = context->canvas;
    const double line = lettering->fonts[TEXT_BODY].line_height;
    const double margin = SCREEN_MARGIN * line;
    const Size screen = canvas->view.size;
    Layout layout;
    lay_out(&layout, lettering, context->keys, text, real_min(width, screen.width - 2 * margin));
    if (layout.count == 0) {
        return;
    }
    const double pitch = round(LINE_PITCH * line);
    const Vec2 half = vec2(widest_line(&layout) / 2, (layout.line * pitch + line) / 2);
    // On whole pixels, so that the words keep their spacing as the view scrolls.
    const Vec2 centre = {
        round(real_clamp(place.x, half.x + margin, screen.width - half.x - margin)),
        round(real_clamp(place.y, half.y + margin, screen.height - half.y - margin))};
    lettering_draw_panel(lettering, canvas, box_around(centre, half), 0.8 * opacity);
    for (const Piece *piece = layout.pieces; piece < layout.pieces + layout.count; piece++) {
        const Vec2 corner = {centre.x - line_width(&layout, piece->line) / 2 + piece->x,
                             round(centre.y - half.y + piece->line * pitch)};
        draw_piece(lettering, canvas, piece, corner, opacity);
    }
}

// ---- The entity ----

static Box hint_bounds(Drawable hint)
{
    return box_grown(cell_box(hint.spec->cell), hint.spec->settings[HINT_RADIUS]);
}

static void draw_hint(Drawable hint, const DrawContext *context)
{
    const Vec2 centre = cell_centre(hint.spec->cell);
    const ptrdiff_t index = hint.spec - hint.scene->game->level->entities.items;
    const double opacity = context->hint_fades->opacities[index];
    if (opacity <= 0 || hint.spec->text == NULL) {
        return;
    }
    const View world = context->canvas->view;
    context->canvas->view = view_of_screen(world.size);
    draw_panel(context, hint.spec->text, view_to_pixels(&world, centre), WRAP_TILES * world.scale,
               opacity);
    context->canvas->view = world;
}

/// In play it has no body, so the editor gives it a speech bubble.
static void draw_bubble(Drawable hint, const DrawContext *context)
{
    const Vec2 centre = vec2_add(cell_centre(hint.spec->cell), vec2(0, -0.05));
    const Colour colour = colour_hex(PALETTE_TEXT);
    draw_rounded_box(context->canvas, box_around(centre, vec2(0.4, 0.26)), 0.16, colour);
    draw_polygon(context->canvas, (Polygon){vec2_add(centre, vec2(-0.12, 0.26)), 0.17, 3, 90},
                 colour);
    for (int i = -1; i <= 1; i++) {
        draw_disc(context->canvas, vec2(centre.x + 0.2 * i, centre.y), 0.06,
                  colour_hex(PALETTE_PANEL));
    }
}

static void draw_reach(Drawable hint, const DrawContext *context)
{
    draw_ring(context->canvas, cell_centre(hint.spec->cell), hint.spec->settings[HINT_RADIUS], 0.03,
              colour_faded(colour_hex(PALETTE_TEXT), 0.2));
}

const DrawableType DRAWABLE_HINT = {
    .entity_type = &ENTITY_HINT,
    .bounds = hint_bounds,
    .draw = {[PASS_TEXT] = draw_hint, [PASS_GIZMO] = draw_reach, [PASS_ICON] = draw_bubble},
};
