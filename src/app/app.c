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
    [SCREEN_PACKS] = &PACKS_SCREEN,       [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_PAUSE] = &PAUSE_SCREEN,       [SCREEN_RESULT] = &RESULT_SCREEN,
    [SCREEN_OPTIONS] = &OPTIONS_SCREEN,   [SCREEN_CONTROLS] = &CONTROLS_SCREEN,
    [SCREEN_ENDING] = &ENDING_SCREEN,     [SCREEN_STILL] = &STILL_SCREEN,
    [SCREEN_EDITOR] = &EDITOR_SCREEN,     [SCREEN_PLAYTEST] = &PLAYTEST_SCREEN,
    [SCREEN_QUESTION] = &QUESTION_SCREEN,
};

static bool load_assets(App *app, Report *report)
{
    const int errors = report_error_count(report);
    char *folder = data_path("", report);
    app->ui = folder ? ui_create(renderer_canvas(app->display.renderer), folder) : NULL;
    app->audio = app->ui ? audio_create(folder, report) : NULL;
    char *icon = folder ? data_path(ICON, report) : NULL;
    if (icon) {
        window_set_icon(&app->display.window, icon);
    }
    if (folder) {
        data_load_map(&app->cave, CAVE_MAP, report);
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

static void clear_stage(App *app)
{
    campaign_leave(&app->campaign, &app->stage);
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
    packs_destroy_list(&app->packs);
    devices_destroy(app->devices);
    storage_close(&app->storage);
    audio_destroy(app->audio);
    ui_destroy(app->ui);
    display_close(&app->display);
}

static void take_campaign(App *app, Campaign campaign)
{
    assert(app->campaign.room == NULL);
    campaign_destroy(&app->campaign);
    app->campaign = campaign;
    app->campaign.records = packs_records(&app->storage, campaign.pack);
}

/// A font that cannot be read would show only as question marks, with no word of why.
static void check_font(App *app)
{
    const char *font = app->campaign.pack->font;
    Report report = {0};
    if (font != NULL && !typefaces_check_file(font, &report)) {
        app_notify(app, "%s: %s", system_file_name(font),
                   report_first_message(&report, SEVERITY_ERROR));
    }
    report_destroy(&report);
}

bool app_start_title(App *app, Report *report)
{
    char *folder = data_path(MAIN_PACK, report);
    Campaign campaign = {0};
    const bool is_open = folder && campaign_open(&campaign, folder, (MapOptions){0}, report);
    free(folder);
    if (!is_open) {
        campaign_destroy(&campaign);
        return false;
    }
    take_campaign(app, campaign);
    app_show_title(app);
    return true;
}

void app_start_campaign(App *app, Campaign campaign)
{
    clear_stage(app);
    app->picks_to_edit = false;
    take_campaign(app, campaign);
    app_play_room(app, campaign_resume_room(&app->campaign));
    check_font(app);
}

static void notify_of_refusal(App *app, const char *path, Report *report)
{
    app_notify(app, "%s cannot be played: %s", path, report_first_message(report, SEVERITY_ERROR));
    report_flush(report);
}

bool app_load_pack(App *app, const char *folder)
{
    Report report = {0};
    Campaign campaign;
    if (!campaign_open_pack(&campaign, folder, &report)) {
        notify_of_refusal(app, folder, &report);
        campaign_destroy(&campaign);
        return false;
    }
    report_destroy(&report);
    take_campaign(app, campaign);
    app_use_font(app, campaign.pack->font);
    check_font(app);
    return true;
}

void app_play_dropped(App *app, const char *path)
{
    if (app->recording || run_is_watched(&app->stage.run)) {
        app_notify(app, "A replay belongs to one map, so this window takes no other");
        return;
    }
    Report report = {0};
    Campaign campaign;
    if (campaign_open(&campaign, path, (MapOptions){0}, &report)) {
        report_flush(&report);
        app->notice = (AppNotice){0};
        app_start_campaign(app, campaign);
    } else {
        notify_of_refusal(app, path, &report);
        campaign_destroy(&campaign);
    }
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
    app_play(app, (Programme){&room->level, .recording = app->recording, .source = room->source});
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

void app_show_title(App *app)
{
    set_stage(app, (Programme){.level = &app->cave}, SCREEN_TITLE);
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
    if (SCREENS[app_top(app)]->list) {
        SCREENS[app_top(app)]->list(app, &app->menu);
    }
}

/// Menus such as the options keep the music of the screen that they lie over.
static AudioScene audio_scene(const App *app)
{
    for (int i = 0; i < app->screen_count; i++) {
        if (app->screens[i].id == SCREEN_ENDING) {
            return AUDIO_SCENE_ENDING;
        }
    }
    const bool shows_title = app->screens[0].id == SCREEN_TITLE && app->editor == NULL;
    return shows_title ? AUDIO_SCENE_TITLE : AUDIO_SCENE_ROOM;
}

static void uncover_top(App *app)
{
    const bool plays = app_is_playing(app);
    app->menu = (Menu){.focus = app->screens[app->screen_count - 1].focus};
    if (app->editor == NULL) {
        app_use_font(app, app->campaign.pack ? app->campaign.pack->font : NULL);
    }
    if (SCREENS[app_top(app)]->enter) {
        SCREENS[app_top(app)]->enter(app);
    }
    app_list_menu(app);
    audio_set_scene(app->audio, audio_scene(app));
    audio_set_paused(app->audio, !plays && !app_shows_win(app) &&
                                     (app->screens[0].id == SCREEN_PLAY || app->editor));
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
