#include "app/app.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char CAVE_MAP[] = "assets/title.json";
static const char ICON[] = "assets/fanlight.svg";
static const double GLANCE_SECONDS = 1.5;
static const double READING_SECONDS_PER_BYTE = 0.07;

static bool load_assets(App *app, Report *report)
{
    const int errors = report_error_count(report);
    char *folder = data_path("", report);
    if (folder == NULL) {
        return false;
    }
    char *icon = system_join_path(folder, ICON);
    char *cave = system_join_path(folder, CAVE_MAP);
    app->ui = ui_create(renderer_canvas(app->display.renderer), folder);
    app->audio = app->ui ? audio_create(folder, report) : NULL;
    window_set_icon(&app->display.window, icon);
    map_load(&app->cave, cave, report);
    free(cave);
    free(icon);
    free(folder);
    return report_error_count(report) == errors;
}

bool app_open(App *app, WindowKind kind, Report *report)
{
    *app = (App){0};
    if (!display_open(&app->display, kind, report)) {
        return false;
    }
    if (!load_assets(app, report)) {
        audio_destroy(app->audio);
        ui_destroy(app->ui);
        display_close(&app->display);
        return false;
    }
    storage_open(&app->storage);
    app->devices = devices_create(&app->storage.settings);
    app_apply_settings(app);
    app->storage.settings_are_unsaved = false;
    return true;
}

void app_clear_stage(App *app)
{
    // A screen may pop those over it as it leaves, so the count is read afresh each time.
    for (int i = 0; i < app->screen_count; i++) {
        if (app->screens[i].screen->leave) {
            app->screens[i].screen->leave(app);
        }
    }
    campaign_leave(&app->campaign, &app->stage);
    storage_flush(&app->storage);
    stage_destroy(&app->stage);
    app->screen_count = 0;
}

void app_close(App *app)
{
    app_clear_stage(app);
    level_destroy(&app->clipboard);
    level_destroy(&app->cave);
    campaign_destroy(&app->campaign);
    packs_destroy_list(&app->packs);
    devices_destroy(app->devices);
    storage_close(&app->storage);
    audio_destroy(app->audio);
    ui_destroy(app->ui);
    display_close(&app->display);
}

void app_take_campaign(App *app, Campaign campaign)
{
    assert(app->campaign.room == NULL);
    campaign_destroy(&app->campaign);
    app->campaign = campaign;
    app->campaign.records = packs_records(&app->storage, campaign.pack);

    // A font that cannot be read would show only as question marks, with no word of why.
    const char *font = campaign.pack->font;
    Report report = {0};
    if (font != NULL && !typefaces_check_file(font, &report)) {
        app_notify(app, "%s: %s", system_file_name(font),
                   report_first_message(&report, SEVERITY_ERROR));
    }
    report_destroy(&report);
}

bool app_load_pack(App *app, const char *folder)
{
    Report report = {0};
    Campaign campaign;
    if (!campaign_open_pack(&campaign, folder, &report)) {
        app_notify_of_error(app, &report, "%s cannot be played", folder);
        campaign_destroy(&campaign);
        return false;
    }
    report_destroy(&report);
    app_take_campaign(app, campaign);
    app_use_font(app, campaign.pack->font);
    return true;
}

void app_use_font(App *app, const char *path)
{
    renderer_use_font(app->display.renderer, path);
    lettering_use_fonts(&app->ui->lettering, &path, path != NULL);
}

void app_present_stage(App *app)
{
    renderer_begin(app->display.renderer, app->stage.run.game);
    audio_begin(app->audio, app->stage.run.game);
}

void app_set_stage(App *app, StageSetup setup, const Screen *screen)
{
    app_clear_stage(app);
    if (setup.source) {
        live_map_refresh(setup.source);
    }
    app->stage = stage_begin(setup);
    app_present_stage(app);
    app_push(app, screen);
}

/// Ticks are far apart in slow motion, so the fan follows the mouse or the stick in between. Once
/// the skill is let go it stays as it was last drawn, and the next tick fires it.
static void follow_aim(App *app)
{
    Run *run = &app->stage.run;
    Renderer *renderer = app->display.renderer;
    const Vec2 origin = renderer_fan_origin(renderer, run->game, stage_tick_fraction(&app->stage));
    const Input next = devices_peek_input(app->devices, run->game, renderer_view(renderer), origin);
    if (next.has_aim && next.held & BUTTON_SKILL && run_amend_aim(run, next.aim)) {
        renderer_take_aim(renderer, run->game);
    }
}

void app_advance(App *app, double seconds)
{
    Stage *stage = &app->stage;
    Renderer *renderer = app->display.renderer;
    const Game *game = stage->run.game;
    stage_add_time(stage, seconds, app->storage.settings.game_speed / 100.0);
    while (stage_take_tick(stage)) {
        const Input input = devices_take_input(app->devices, game, renderer_view(renderer));
        const bool counts = stage->run.state == RUN_GOING && app->campaign.room != NULL;
        const double start = window_seconds();
        if (stage_step(stage, input)) {
            timings_note(&app->timings.tick_ms, window_seconds() - start);
            renderer_tick(renderer, game);
            audio_tick(app->audio, game);
            if (counts) {
                campaign_tick(&app->campaign, &app->storage, stage);
            }
        }
    }
    follow_aim(app);
}

Box app_bounds(const App *app)
{
    const View page = ui_view(window_size(&app->display.window));
    return view_box(&page);
}

Pointer app_pointer(const App *app)
{
    const View page = ui_view(window_size(&app->display.window));
    return (Pointer){view_from_pixels(&page, devices_pointer(app->devices, page.size)),
                     devices_pointer_is_down(app->devices)};
}

void app_list_menu(App *app)
{
    app->menu.count = 0;
    if (app_top(app)->list) {
        app_top(app)->list(app, &app->menu);
    }
}

/// Sets the font, the menu, the sound and the devices for the screen that has come to the top.
static void uncover_top(App *app)
{
    const Screen *top = app_top(app);
    AudioScene music = AUDIO_SCENE_ROOM;
    bool has_own_font = false;
    for (int i = 0; i < app->screen_count; i++) {
        const Screen *screen = app->screens[i].screen;
        music = screen->has_music ? screen->music : music;
        has_own_font |= screen->has_own_font;
    }
    app->menu = (Menu){.focus = app->screens[app->screen_count - 1].focus};
    if (!has_own_font) {
        app_use_font(app, app->campaign.pack ? app->campaign.pack->font : NULL);
    }
    if (top->enter) {
        top->enter(app);
    }
    app_list_menu(app);
    audio_set_scene(app->audio, music);
    // The title's music plays on under its menus, but a room's sound stops when the room does.
    audio_set_paused(app->audio, !top->is_play && !top->shows_win && music != AUDIO_SCENE_TITLE);
    if (top->is_play) {
        devices_begin_play(app->devices);
    }
}

void app_push(App *app, const Screen *screen)
{
    assert(app->screen_count < APP_MAX_SCREENS);
    if (app->screen_count > 0) {
        app->screens[app->screen_count - 1].focus = app->menu.focus;
    }
    app->screens[app->screen_count++] = (OpenScreen){.screen = screen};
    uncover_top(app);
}

void app_pop(App *app)
{
    if (app->screen_count <= 1) {
        return;
    }
    if (app_top(app)->leave) {
        app_top(app)->leave(app);
    }
    if (app->storage.settings_are_unsaved) {
        storage_save_settings(&app->storage);
    }
    app->screen_count--;
    uncover_top(app);
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->storage.settings;
    audio_set_volumes(app->audio, settings->music_volume / 100.0, settings->effects_volume / 100.0);
    window_set_fullscreen(&app->display.window, settings->fullscreen);
    app->storage.settings_are_unsaved = true;
}

void app_notify(App *app, const char *format, ...)
{
    AppNotice *notice = &app->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->seconds_left = GLANCE_SECONDS + READING_SECONDS_PER_BYTE * (double)strlen(notice->text);
}

void app_notify_of_error(App *app, Report *report, const char *format, ...)
{
    const char *error = report_first_message(report, SEVERITY_ERROR);
    if (error != NULL) {
        char words[sizeof app->notice.text];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(words, sizeof words, format, arguments);
        va_end(arguments);
        app_notify(app, "%s: %s", words, error);
    }
    report_flush(report);
}
