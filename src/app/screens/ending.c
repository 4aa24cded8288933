// After the last room: the totals of the campaign.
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

/// Returns the middle of the tile's figure.
static Vec2 draw_tile(Ui *ui, int column, const char *label)
{
    const Vec2 centre = vec2(4.7 * (column - 1.5), 1.5);
    widget_plate(ui, box_around(centre, vec2(2.2, 1.05)), false);
    ui_text(ui, vec2(centre.x, centre.y - 0.45),
            widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1), label);
    return vec2(centre.x, centre.y + 0.35);
}

static const char *parting_words(Totals totals)
{
    if (totals.rooms_done < totals.rooms) {
        return "Some rooms below have yet to see your light.";
    }
    return totals.embers_taken < totals.embers ? "Embers still glow in the rooms below."
                                               : "Every room is lit, and every ember is yours.";
}

static void draw(const App *app, Ui *ui)
{
    const Totals totals = campaign_totals(&app->campaign, &app->storage.progress);
    const TextStyle figure = widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, 1);
    widget_page(ui, "Into the daylight", -2.3);
    logo_draw_fanlight(ui->canvas, vec2(0, -3.7), 3, app->stage.seconds);
    ui_text(ui, vec2(0, -0.6), widget_style(TEXT_BODY, INK_PLAIN, ALIGN_CENTRE, 1),
            "Thank you for playing.");
    ui_text(ui, draw_tile(ui, 0, "Rooms"), figure,
            widget_format("%d of %d", totals.rooms_done, totals.rooms).chars);
    widget_time(ui, draw_tile(ui, 1, "Sum of best times"), figure, totals.ticks, totals.assisted);
    ui_text(ui, draw_tile(ui, 2, "Embers"), figure,
            widget_format("%d of %d", totals.embers_taken, totals.embers).chars);
    ui_text(ui, draw_tile(ui, 3, "Deaths"), figure, widget_format("%d", totals.deaths).chars);
    ui_text(ui, vec2(0, 3.4), widget_style(TEXT_SMALL, INK_QUIET, ALIGN_CENTRE, 1),
            parting_words(totals));
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Select"}, {0}});
}

const Screen ENDING_SCREEN = {
    .list = list, .pick = pick, .update = title_update_cave, .dress = dress, .draw = draw};
