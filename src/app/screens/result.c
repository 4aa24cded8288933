// How a run ended. After a map that is played alone, it is a screen with a menu.
#include "app/screens/screens.h"
#include "game/entities/ember.h"
#include "render/ui/icons.h"

enum {
    PICK_AGAIN,
    PICK_TITLE,
    PICK_QUIT,
};

static const double MENU_TOP = 3.6;

static const char *heading(const App *app)
{
    static const char *const HEADINGS[] = {
        [RUN_WON] = "Goal reached",
        [RUN_ENDED] = "End of the replay",
        [RUN_DIVERGED] = "The replay no longer matches",
    };
    const Campaign *campaign = &app->campaign;
    if (campaign->room && campaign_run_is_edited(campaign, &app->stage)) {
        return "Cleared after an edit, which sets no time";
    }
    if (campaign->room) {
        return campaign->is_new_best && campaign->before.done && !campaign->before.is_other_course
                   ? "New best time"
                   : "Room cleared";
    }
    return HEADINGS[app->stage.run.state];
}

static ShortText details(const App *app)
{
    const Stage *stage = &app->stage;
    const int best = app->campaign.room ? app->campaign.before.best.ticks : 0;
    const ShortText deaths = stage->deaths == 0   ? widget_format("No deaths")
                             : stage->deaths == 1 ? widget_format("1 death")
                                                  : widget_format("%d deaths", stage->deaths);
    if (best == 0) {
        return deaths;
    }
    const char *other = campaign_other_course_label(&app->campaign);
    const char *label = app->campaign.is_new_best ? "Old best" : "Best";
    return widget_format("%s   ·   %s %s", deaths.chars, other ? other : label,
                         widget_time_text(best).chars);
}

void result_draw_band(const App *app, Ui *ui, double top, double opacity)
{
    const Stage *stage = &app->stage;
    const double height = 3.7;
    widget_band(ui, (Box){{-12, top}, {12, top + height}}, opacity);
    widget_rule(ui, vec2(0, top), 10, opacity);
    widget_rule(ui, vec2(0, top + height), 10, opacity);
    ui_text(ui, vec2(0, top + 0.7), widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, opacity),
            heading(app));
    widget_time(ui, vec2(0, top + 1.85),
                widget_style(TEXT_TITLE, INK_BRIGHT, ALIGN_CENTRE, opacity), stage->ticks,
                stage->assisted);
    ui_text(ui, vec2(0, top + 3.05), widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_CENTRE, opacity),
            details(app).chars);
    if (ember_count_taken(stage->run.game) > 0) {
        icon_draw_ember(ui->canvas, vec2(-3.5, top + 1.85), 0.95, true, opacity);
    }
}

static void list(const App *app, Menu *menu)
{
    // A replay holds one run, so playing again would lose the one just recorded.
    if (app->stage.programme.recording) {
        menu_add_to_column(menu, MENU_TOP, PICK_QUIT, "Save the replay and quit");
    } else {
        menu_add_to_column(menu, MENU_TOP, PICK_AGAIN, "Play again");
        menu_add_to_column(menu, MENU_TOP, PICK_TITLE, "Title screen");
        menu_add_to_column(menu, MENU_TOP, PICK_QUIT, "Quit");
    }
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_AGAIN) {
        app_restart(app);
    } else if (choice.id == PICK_TITLE) {
        app_show_over_cave(app, SCREEN_TITLE);
    } else {
        app->quits = true;
    }
}

static void draw(const App *app, Ui *ui)
{
    const double bottom = app->menu.items[app->menu.count - 1].box.max.y;
    result_draw_band(app, ui, -6.6, 1);
    widget_band(ui, (Box){{-8, MENU_TOP - 0.9}, {8, bottom + 0.4}}, 1);
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Select"}, {0}});
}

const Screen RESULT_SCREEN = {.list = list, .pick = pick, .draw = draw};
