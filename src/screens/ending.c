// Over the last room as it was won: the pack's last words, and the player's totals.
#include "game/game.h"
#include "render/gl/draw.h"
#include "screens/screens.h"

enum {
    PICK_TITLE,
    PICK_ROOMS,
};

enum {
    ONE_LINE_LETTERS = 50,
};

/// A key meant for the last result must not close the ending unread.
static const double MENU_DELAY_SECONDS = 1.2;
static const Vec2 PANEL_HALF_SIZE = {10.2, 1.95};
static const double TOTAL_PITCH = 4.1;

static void enter(App *app)
{
    if (app->stage.run.game->won) {
        goal_stand_winner(app->stage.run.game);
        renderer_follow(app->display.renderer, app->stage.run.game);
    }
}

/// The totals hang in the sky under the words, unless they would cover those or the player.
static Box panel_of(const App *app)
{
    const Box bounds = app_bounds(app);
    const View view = renderer_view(app->display.renderer);
    const View page = ui_view(window_size(&app->display.window));
    const Vec2 pixel = view_to_pixels(&view, app->stage.run.game->player.body.position);
    const Box high = box_around(vec2(0, bounds.min.y + 5.3), PANEL_HALF_SIZE);
    const Box low = box_around(vec2(0, bounds.max.y - 2.4), PANEL_HALF_SIZE);
    const char *words = app->campaign.pack->ending;
    const bool is_wordy = words != NULL && SDL_utf8strlen(words) > ONE_LINE_LETTERS;
    const Box player = box_around(view_from_pixels(&page, pixel), vec2(0.4, 0.4));
    return is_wordy || box_overlaps(high, player) ? low : high;
}

static void list(const App *app, Menu *menu)
{
    if (app_seconds_on_top(app) > MENU_DELAY_SECONDS) {
        const double y = panel_of(app).max.y - 0.7;
        const Vec2 half = vec2(2.9, 0.47);
        menu_add(menu, (MenuItem){PICK_TITLE, .label = "Title screen",
                                  .box = box_around(vec2(-3, y), half)});
        menu_add(menu,
                 (MenuItem){PICK_ROOMS, .label = "Rooms", .box = box_around(vec2(3, y), half)});
    }
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_ROOMS) {
        rooms_open(app);
    } else {
        title_show(app);
    }
}

/// The ending lies over the result, so it undoes that screen's view of the whole room.
static void adjust_frame(const App *app, Frame *frame)
{
    frame->whole = false;
    frame->run_log = NULL;
    frame->is_ending = true;
    frame->fade = app_top(app) == &ENDING_SCREEN ? real_max(1 - app_seconds_on_top(app), 0) : 0;
}

static ShortText parting_words(Totals totals)
{
    const ShortText open =
        widget_format("%d of %d extra rooms open", totals.extras_open, totals.extras);
    if (totals.embers_lacking > 0) {
        return widget_format("%s  ·  %d more %s %s", open.chars, totals.embers_lacking,
                             totals.embers_lacking == 1 ? "ember opens" : "embers open",
                             totals.extras_open > 0 ? "the next" : "one");
    }
    if (totals.rooms_done < totals.rooms) {
        return totals.extras > 0 ? open : widget_format("Some rooms have yet to see your light.");
    }
    if (totals.embers_taken < totals.embers) {
        return widget_format("Embers still glow in the rooms behind you.");
    }
    return widget_format("Every room is lit%s.",
                         totals.embers > 0 ? ", and every ember is yours" : "");
}

/// The pack's name and last words have no panel behind them, so each is drawn over a shadow.
static void draw_words(Ui *ui, const Pack *pack, double top, double opacity)
{
    char author[256];
    snprintf(author, sizeof author, "by %s", pack->author ? pack->author : "");
    const char *words = pack->ending != NULL ? pack->ending : "Thank you for playing.";
    draw_glow(ui->canvas, vec2(0, top + 1), 9, widget_ink(INK_SHADOW, 0.3 * opacity));
    for (int depth = 1; depth >= 0; depth--) {
        const Vec2 at = vec2(0.04 * depth, top + 0.05 * depth);
        TextStyle style =
            widget_style(TEXT_TITLE, depth > 0 ? INK_SHADOW : INK_BRIGHT, ALIGN_CENTRE, opacity);
        style.max_width = 20;
        ui_text(ui, at, style, pack->name);
        style.size = TEXT_SMALL;
        ui_text(ui, vec2(at.x, at.y + 1), style, pack->author ? author : "");
        style.size = TEXT_BODY;
        ui_paragraph(ui, vec2(at.x, at.y + (pack->author ? 1.6 : 1.25)), style, words);
    }
}

/// Heads the next total, and returns where its figure goes.
static Vec2 draw_label(Ui *ui, Vec2 *at, const char *label)
{
    widget_label(ui, *at, INK_QUIET, ALIGN_CENTRE, label);
    const Vec2 figure = vec2(at->x, at->y + 0.68);
    at->x += TOTAL_PITCH;
    return figure;
}

static void draw_share(Ui *ui, Vec2 *at, const char *label, int count, int of)
{
    if (of > 0) {
        ui_text(ui, draw_label(ui, at, label), widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, 1),
                widget_format("%d of %d", count, of).chars);
    }
}

static void draw_totals(Ui *ui, Totals totals, double y)
{
    const TextStyle figure = widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, 1);
    Vec2 at = vec2(-TOTAL_PITCH * (2 + (totals.medals > 0) + (totals.embers > 0)) / 2, y);
    draw_share(ui, &at, "Rooms", totals.rooms_done, totals.rooms);
    widget_time(ui, draw_label(ui, &at, "Sum of best times"), figure, totals.ticks,
                totals.assisted);
    draw_share(ui, &at, "Medals", totals.medals_won, totals.medals);
    draw_share(ui, &at, "Embers", totals.embers_taken, totals.embers);
    ui_text(ui, draw_label(ui, &at, "Deaths"), figure, widget_format("%d", totals.deaths).chars);
    widget_label(ui, vec2(0, y + 1.5), INK_PLAIN, ALIGN_CENTRE, parting_words(totals).chars);
}

static void draw(const App *app, Ui *ui)
{
    const Box panel = panel_of(app);
    draw_words(ui, app->campaign.pack, ui_bounds(ui).min.y + 1.1,
               real_min(app_seconds_on_top(app), 1));
    draw_rounded_box(ui->canvas, panel, 0.4, widget_ink(INK_SHADOW, 0.9));
    draw_totals(ui, campaign_totals(&app->campaign), panel.min.y + 0.6);
}

const Screen ENDING_SCREEN = {
    .enter = enter,
    .list = list,
    .pick = pick,
    .adjust_frame = adjust_frame,
    .draw = draw,
    .shows_win = true,
    .has_music = true,
    .music = AUDIO_SCENE_ENDING,
};
