#include "app/app.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/data.h"
#include "app/editor/editor.h"

static const char CAVE_MAP[] = "assets/title.json";
static const char ICON[] = "assets/fanlight.svg";
static const double GLANCE_SECONDS = 1.5;
static const double READING_SECONDS_PER_BYTE = 0.07;

const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &TITLE_SCREEN,       [SCREEN_ROOMS] = &ROOMS_SCREEN,
    [SCREEN_PLAY] = &PLAY_SCREEN,         [SCREEN_PAUSE] = &PAUSE_SCREEN,
    [SCREEN_RESULT] = &RESULT_SCREEN,     [SCREEN_OPTIONS] = &OPTIONS_SCREEN,
    [SCREEN_CONTROLS] = &CONTROLS_SCREEN, [SCREEN_ENDING] = &ENDING_SCREEN,
    [SCREEN_STILL] = &STILL_SCREEN,       [SCREEN_EDITOR] = &EDITOR_SCREEN,
    [SCREEN_PLAYTEST] = &PLAYTEST_SCREEN, [SCREEN_QUESTION] = &QUESTION_SCREEN,
};

static bool load_assets(App *app, Report *report)
{
    const int errors = report_error_count(report);
    char *folder = data_path("", report);
    app->ui = folder ? ui_create(renderer_canvas(app->display.renderer), folder, report) : NULL;
    app->audio = app->ui ? audio_create(folder, report) : NULL;
    char *icon = folder ? data_path(ICON, report) : NULL;
    if (icon) {
        window_set_icon(&app->display.window, icon);
    }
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

static void clear_stage(App *app)
{
    campaign_leave(&app->campaign, &app->storage, &app->stage);
    storage_catch_up(&app->storage);
    stage_destroy(&app->stage);
    app->screen_count = 0;
}

void app_close(App *app)
{
    editor_close(app);
    level_destroy(&app->clipboard);
    clear_stage(app);
    level_destroy(&app->cave);
    campaign_destroy(&app->campaign);
    devices_destroy(app->devices);
    storage_close(&app->storage);
    audio_destroy(app->audio);
    ui_destroy(app->ui);
    display_close(&app->display);
}

bool app_start_campaign(App *app, Report *report)
{
    if (!campaign_load(&app->campaign, report) || !data_load_map(&app->cave, CAVE_MAP, report)) {
        return false;
    }
    app_show_over_cave(app, SCREEN_TITLE);
    return true;
}

void app_present_stage(App *app)
{
    renderer_begin(app->display.renderer, app->stage.run.game);
    audio_begin(app->audio, app->stage.run.game);
}

static void set_stage(App *app, Programme programme, ScreenId id)
{
    clear_stage(app);
    if (programme.source) {
        live_map_catch_up(programme.source);
    }
    app->stage = stage_begin(programme);
    app_present_stage(app);
    app_push(app, id);
}

void app_play(App *app, Programme programme)
{
    set_stage(app, programme, SCREEN_PLAY);
}

void app_play_room(App *app, const Room *room)
{
    app_play(app, (Programme){.level = &room->level, .source = room->source});
    campaign_enter(&app->campaign, &app->storage, room);
}

void app_restart(App *app)
{
    if (app->campaign.room) {
        app_play_room(app, app->campaign.room);
    } else {
        app_play(app, app->stage.programme);
    }
}

void app_show_over_cave(App *app, ScreenId id)
{
    set_stage(app, (Programme){.level = &app->cave}, id);
}

void app_list_menu(App *app)
{
    app->menu.count = 0;
    if (SCREENS[app_top(app)]->list) {
        SCREENS[app_top(app)]->list(app, &app->menu);
    }
}

static void uncover_top(App *app)
{
    const bool plays = app_is_playing(app);
    app->menu = (Menu){.focus = app->screens[app->screen_count - 1].focus};
    app_list_menu(app);
    audio_set_paused(app->audio, !plays && (app->screens[0].id == SCREEN_PLAY || app->editor));
    if (plays) {
        devices_begin_play(app->devices);
    }
}

void app_push(App *app, ScreenId id)
{
    assert(app->screen_count < APP_MAX_SCREENS);
    if (app->screen_count > 0) {
        app->screens[app->screen_count - 1].focus = app->menu.focus;
    }
    app->screens[app->screen_count++] = (OpenScreen){.id = id};
    uncover_top(app);
}

void app_pop(App *app)
{
    if (app->screen_count > 1) {
        if (app->storage.settings_are_unsaved) {
            storage_save_settings(&app->storage);
        }
        app->screen_count--;
        uncover_top(app);
    }
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->storage.settings;
    audio_set_volumes(app->audio, settings->music_volume / 100.0, settings->effects_volume / 100.0);
    window_set_fullscreen(&app->display.window, settings->fullscreen);
    app->storage.settings_are_unsaved = true;
}

bool app_step(App *app, Input input)
{
    const double start = window_seconds();
    if (!stage_step(&app->stage, input)) {
        return false;
    }
    timings_note(&app->timings.tick_ms, window_seconds() - start);
    renderer_tick(app->display.renderer, app->stage.run.game);
    return true;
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
