// The menu over a run that stands still.
#include "app/hud.h"
#include "screens/screens.h"

enum {
    PICK_RESUME,
    PICK_RETRY,
    PICK_RESTART,
    PICK_OPTIONS,
    PICK_ROOMS,
    PICK_TITLE,
    PICK_QUIT,
};

static const double MENU_TOP = -2.7;

static void list(const App *app, Menu *menu)
{
    const Run *run = &app->stage.run;
    const bool is_watched = run_is_watched(run);
    menu_add_to_column(menu, MENU_TOP, PICK_RESUME, "Resume");
    if (!is_watched && run->state == RUN_GOING) {
        menu_add_to_column(menu, MENU_TOP, PICK_RETRY, "Retry from checkpoint");
    }
    menu_add_to_column(menu, MENU_TOP, PICK_RESTART, is_watched ? "Watch again" : "Restart room");
    menu_add_to_column(menu, MENU_TOP, PICK_OPTIONS, "Options");
    if (campaign_plays_pack(&app->campaign)) {
        menu_add_to_column(menu, MENU_TOP, PICK_ROOMS, "Rooms");
    }
    if (app->campaign.room && !app->recording) {
        menu_add_to_column(menu, MENU_TOP, PICK_TITLE, "Title screen");
    }
    menu_add_to_column(menu, MENU_TOP, PICK_QUIT, "Quit");
}

static void pick(App *app, Choice choice)
{
    switch (choice.id) {
    case PICK_RESUME:
    case PICK_RETRY:
        app->stage.retries = choice.id == PICK_RETRY;
        app_pop(app);
        break;
    case PICK_RESTART:
        play_restart(app);
        break;
    case PICK_OPTIONS:
        app_push(app, &OPTIONS_SCREEN);
        break;
    case PICK_ROOMS:
        rooms_open(app);
        break;
    case PICK_TITLE:
        title_show(app);
        break;
    default:
        app->quits = true;
    }
}

static void draw(const App *app, Ui *ui)
{
    const char *name = app->stage.setup.level->name;
    const RoomRecord record = app->campaign.before;
    widget_page(ui, "Paused", -5.5);
    if (app->campaign.room && record.best.ticks > 0) {
        const char *other = campaign_other_course_label(&app->campaign);
        const double x = -ui_text_width(ui, TEXT_SMALL, "0:00") / 2;
        widget_label(ui, vec2(x, 5.4), INK_QUIET, ALIGN_RIGHT,
                     widget_format("%s  ", other ? other : "Best").chars);
        widget_time(ui, vec2(x, 5.4), widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, 1),
                    record.best.ticks, record.best.assisted);
    }
    widget_label_within(ui, vec2(0, -4.05), 14, INK_QUIET, ALIGN_CENTRE, name ? name : "");
    if (!run_is_watched(&app->stage.run)) {
        hud_draw_controls(app, ui, 6.8, 1);
    }
    widget_prompts(
        ui, app->devices,
        (const Prompt[]){
            {ACTION_CONFIRM, "Select"}, {ACTION_BACK, "Back"}, {ACTION_TOUR, "How it works"}, {0}});
}

const Screen PAUSE_SCREEN = {.list = list, .pick = pick, .draw = draw};
