// The first screen, over a cave in which the lantern looks round.
#include "app/screens/screens.h"
#include "render/gl/draw.h"
#include "render/ui/logo.h"

enum {
    PICK_PLAY,
    PICK_ROOMS,
    PICK_OPTIONS,
    PICK_QUIT,
};

static const double MENU_TOP = 1.5;

void title_update_cave(App *app, double seconds)
{
    if (app->editor) { // It has the renderer, and its play-test has the stage.
        return;
    }
    Stage *stage = &app->stage;
    stage_add_time(stage, seconds, 1);
    while (stage_take_tick(stage)) {
        const double aim = 272 + 24 * sin(stage->run.game->tick * 0.008);
        app_step(app, (Input){.held = BUTTON_SKILL, .has_aim = true, .aim = aim});
    }
}

static bool has_begun(const App *app)
{
    return app->storage.progress.last_room != NULL;
}

static void list(const App *app, Menu *menu)
{
    menu_add_to_column(menu, MENU_TOP, PICK_PLAY, has_begun(app) ? "Continue" : "Begin");
    menu_add_to_column(menu, MENU_TOP, PICK_ROOMS, "Rooms");
    menu_add_to_column(menu, MENU_TOP, PICK_OPTIONS, "Options");
    menu_add_to_column(menu, MENU_TOP, PICK_QUIT, "Quit");
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_PLAY) {
        app_play_room(app, campaign_resume_room(&app->campaign, &app->storage.progress));
    } else if (choice.id == PICK_ROOMS) {
        rooms_open(app);
    } else if (choice.id == PICK_OPTIONS) {
        app_push(app, SCREEN_OPTIONS);
    } else {
        app->quits = true;
    }
}

static void draw(const App *app, Ui *ui)
{
    const Room *room = campaign_resume_room(&app->campaign, &app->storage.progress);
    TextStyle style = widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_CENTRE, 1);
    style.max_width = 12;
    draw_glow(ui->canvas, vec2(0, 3), 9, colour_faded(colour_hex(INK_SHADOW), 0.9));
    logo_draw(ui->canvas, vec2(0, -3.9), app->stage.seconds);
    ui_text(ui, vec2(0, -0.85), style, "What the light reaches, it can break");
    if (has_begun(app) && app->menu.focus == PICK_PLAY) {
        style.colour = colour_hex(INK_GOLD);
        ui_text(ui, vec2(0, MENU_TOP - 0.95), style, campaign_room_name(room));
    }
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Select"}, {0}});
}

const Screen TITLE_SCREEN = {.list = list, .pick = pick, .update = title_update_cave, .draw = draw};
