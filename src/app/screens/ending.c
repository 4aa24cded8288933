// After the last room: the pack's last words, and the player's totals.
#include "app/screens/screens.h"
#include "render/ui/logo.h"

enum {
    PICK_TITLE,
    PICK_ROOMS,
};

/// A jump meant for the last room must not close the ending unread.
static const double MENU_DELAY_SECONDS = 1.2;

static void list(const App *app, Menu *menu)
{
    if (app->stage.seconds > MENU_DELAY_SECONDS) {
        menu_add_to_column(menu, 4.9, PICK_TITLE, "Title screen");
        menu_add_to_column(menu, 4.9, PICK_ROOMS, "Rooms");
    }
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_ROOMS) {
        rooms_open(app);
    } else {
        app_show_over_cave(app, SCREEN_TITLE);
    }
}

static void dress(const App *app, Frame *frame)
{
    frame->fade = real_max(1 - app->stage.seconds, 0);
}

/// Returns the middle of the tile's figure. The row of tiles is centred on column 0.
static Vec2 draw_tile(Ui *ui, double column, const char *label)
{
    const Vec2 centre = vec2(4.7 * column, 1.9);
    widget_plate(ui, box_around(centre, vec2(2.2, 1.05)), false);
    ui_text(ui, vec2(centre.x, centre.y - 0.45),
            widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1), label);
    return vec2(centre.x, centre.y + 0.35);
}

static const char *parting_words(Totals totals)
{
    if (totals.rooms_done < totals.rooms) {
        return "Some rooms have yet to see your light.";
    }
    if (totals.embers_taken < totals.embers) {
        return "Embers still glow in the rooms behind you.";
    }
    return totals.embers > 0 ? "Every room is lit, and every ember is yours."
                             : "Every room is lit.";
}

static void draw_words(Ui *ui, const Pack *pack)
{
    TextStyle style = widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1);
    style.max_width = 20;
    if (pack->author != NULL) {
        char line[256];
        snprintf(line, sizeof line, "by %s", pack->author);
        ui_text(ui, vec2(0, -2.05), style, line);
    }
    const char *words = pack->ending != NULL ? pack->ending : "Thank you for playing.";
    style = (TextStyle){TEXT_BODY, .align = ALIGN_CENTRE, .max_width = 20};
    const double height = ui_paragraph(ui, vec2(0, 0), style, words);
    style.colour = colour_hex(INK_PLAIN);
    ui_paragraph(ui, vec2(0, -0.1 - height / 2), style, words);
}

static void draw(const App *app, Ui *ui)
{
    const Totals totals = campaign_totals(&app->campaign);
    const TextStyle figure = widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, 1);
    const double first = totals.embers > 0 ? -1.5 : -1;
    widget_page(ui, app->campaign.pack->name, -3.5);
    logo_draw_fanlight(ui->canvas, vec2(0, -4.9), 3, app->stage.seconds);
    draw_words(ui, app->campaign.pack);
    ui_text(ui, draw_tile(ui, first, "Rooms"), figure,
            widget_format("%d of %d", totals.rooms_done, totals.rooms).chars);
    widget_time(ui, draw_tile(ui, first + 1, "Sum of best times"), figure, totals.ticks,
                totals.assisted);
    if (totals.embers > 0) {
        ui_text(ui, draw_tile(ui, first + 2, "Embers"), figure,
                widget_format("%d of %d", totals.embers_taken, totals.embers).chars);
    }
    ui_text(ui, draw_tile(ui, -first, "Deaths"), figure, widget_format("%d", totals.deaths).chars);
    ui_text(ui, vec2(0, 3.65), widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1),
            parting_words(totals));
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Select"}, {0}});
}

const Screen ENDING_SCREEN = {
    .list = list, .pick = pick, .update = title_update_cave, .dress = dress, .draw = draw};
