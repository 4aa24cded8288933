// The first screen, over a cave in which the lantern looks round.
#include <stdlib.h>

#include "app/storage.h"
#include "render/gl/draw.h"
#include "render/ui/icons.h"
#include "screens/screens.h"

enum {
    PICK_PLAY,
    PICK_ROOMS,
    PICK_PACKS,
    PICK_EDITOR,
    PICK_TOUR,
    PICK_OPTIONS,
    PICK_QUIT,
};

static const double MENU_TOP = 0.25;

bool title_open(App *app, Report *report)
{
    char *folder = data_path(MAIN_PACK, report);
    Campaign campaign = {0};
    const bool is_open = folder && campaign_open(&campaign, folder, (MapOptions){0}, report);
    free(folder);
    if (!is_open) {
        campaign_destroy(&campaign);
        return false;
    }
    app_take_campaign(app, campaign);
    title_show(app);
    return true;
}

void title_show(App *app)
{
    app_set_stage(app, (StageSetup){.level = &app->cave}, &TITLE_SCREEN);
}

static void update(App *app, double seconds)
{
    if (app->editor) { // It has the renderer, and its play-test has the stage.
        return;
    }
    Stage *stage = &app->stage;
    stage_add_time(stage, seconds, 1);
    while (stage_take_tick(stage)) {
        const double aim = 272 + 24 * sin(stage->run.game->tick * 0.008);
        const double start = window_seconds();
        stage_step(stage, (Input){.held = BUTTON_SKILL, .has_aim = true, .aim = aim});
        timings_note(&app->timings.tick_ms, window_seconds() - start);
        renderer_tick(app->display.renderer, stage->run.game);
    }
}

/// Whatever was played last, the title stands for the game's own rooms.
static void enter(App *app)
{
    Report report = {0};
    char *folder = data_path(MAIN_PACK, &report);
    const Campaign *campaign = &app->campaign;
    const bool is_loaded = campaign->pack != NULL && campaign->lone_path == NULL &&
                           folder != NULL && system_is_same_file(campaign->pack->folder, folder);
    if (folder != NULL && !is_loaded) {
        app_load_pack(app, folder);
    }
    app->picks_to_edit = false;
    free(folder);
    report_flush(&report);
}

static bool has_begun(const App *app)
{
    return app->campaign.records->progress.last_room != NULL;
}

/// After the ending, play resumes in the first room.
static const char *play_label(const App *app)
{
    if (!has_begun(app)) {
        return "Begin";
    }
    const Campaign *campaign = &app->campaign;
    const Totals totals = campaign_totals(campaign);
    const bool is_finished = totals.rooms_done >= totals.rooms - totals.extras &&
                             campaign_resume_room(campaign) == campaign->rooms.items;
    return is_finished ? "Play again" : "Continue";
}

static void list(const App *app, Menu *menu)
{
    menu_add_to_column(menu, MENU_TOP, PICK_PLAY, play_label(app));
    menu_add_to_column(menu, MENU_TOP, PICK_ROOMS, "Rooms");
    menu_add_to_column(menu, MENU_TOP, PICK_PACKS, "Packs");
    menu_add_to_column(menu, MENU_TOP, PICK_EDITOR, "Editor");
    menu_add_to_column(menu, MENU_TOP, PICK_TOUR, "How it works");
    menu_add_to_column(menu, MENU_TOP, PICK_OPTIONS, "Options");
    menu_add_to_column(menu, MENU_TOP, PICK_QUIT, "Quit");
}

static void pick(App *app, Choice choice)
{
    const Room *room = campaign_resume_room(&app->campaign);
    if (choice.id == PICK_PLAY && room != NULL) {
        play_room(app, room);
    } else if (choice.id == PICK_PLAY || choice.id == PICK_ROOMS) {
        rooms_open(app);
    } else if (choice.id == PICK_PACKS || choice.id == PICK_EDITOR) {
        app->picks_to_edit = choice.id == PICK_EDITOR;
        app_push(app, &PACKS_SCREEN);
    } else if (choice.id == PICK_TOUR) {
        tour_open_playground(app);
    } else if (choice.id == PICK_OPTIONS) {
        app_push(app, &OPTIONS_SCREEN);
    } else {
        app->quits = true;
    }
}

static void draw(const App *app, Ui *ui)
{
    const Room *room = campaign_resume_room(&app->campaign);
    draw_glow(ui->canvas, vec2(0, 3), 9, widget_ink(INK_SHADOW, 0.9));
    logo_draw(ui->canvas, vec2(0, -4.7), app->stage.seconds);
    widget_label_within(ui, vec2(0, -1.65), 12, INK_PLAIN, ALIGN_CENTRE,
                        "What the light reaches, it can break");
    if (room != NULL && has_begun(app) && app->menu.focus == PICK_PLAY) {
        widget_label_within(ui, vec2(0, MENU_TOP - 0.95), 12, INK_GOLD, ALIGN_CENTRE,
                            campaign_room_name(room));
    }
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Select"}, {0}});
}

const Screen TITLE_SCREEN = {
    .enter = enter,
    .list = list,
    .pick = pick,
    .update = update,
    .draw = draw,
    .has_music = true,
    .music = AUDIO_SCENE_TITLE,
};
