#include "host/host.h"

#include <SDL.h>

#include "editor/editor.h"
#include "editor/layout.h"
#include "screens/screens.h"

/// A stall, such as a drag of the window, must not use up a message's time on screen.
static const double LONGEST_FRAME_SECONDS = 0.25;

/// Offers an action to the screen's menu, and then to the screen if the menu makes nothing of it.
static void work_menu(App *app, const Screen *screen, Action action)
{
    app_list_menu(app);
    const Choice choice = menu_handle(&app->menu, action, app_pointer(app));
    if (choice.kind == CHOICE_PICK) {
        const bool slides = app->menu.items[app->menu.focus].kind == ITEM_SLIDER;
        screen->pick(app, choice);
        audio_play_menu(app->audio, slides ? MENU_SOUND_MOVE : MENU_SOUND_CONFIRM);
    } else if (choice.kind == CHOICE_MOVE) {
        audio_play_menu(app->audio, MENU_SOUND_MOVE);
    } else if (choice.kind == CHOICE_ERASE && screen->erase) {
        screen->erase(app, choice.id);
    } else if (choice.kind == CHOICE_BACK && app->screen_count > 1) {
        app_pop(app);
        audio_play_menu(app->audio, MENU_SOUND_BACK);
    } else if (choice.kind == CHOICE_NONE && screen->act) {
        screen->act(app, action);
    }
}

static void act(App *app, Action action)
{
    if (action == ACTION_DEBUG) {
        app->debug = !app->debug;
    } else if (action == ACTION_EDIT) {
        editor_open_played(app);
    } else if (action == ACTION_TOUR) {
        tour_toggle(app);
    } else if (action == ACTION_FULLSCREEN) {
        app->storage.settings.fullscreen = !app->storage.settings.fullscreen;
        app_apply_settings(app);
    } else if (action != ACTION_NONE) {
        work_menu(app, app_top(app), action);
    }
}

static void take_event(App *app, const SDL_Event *event)
{
    const Action action = devices_handle(app->devices, event);
    window_handle(&app->display.window, event);
    for (int i = app->screen_count - 1; i >= 0; i--) {
        const Screen *screen = app->screens[i].screen;
        if (screen->handle && screen->handle(app, event)) {
            return;
        }
    }
    if (event->type == SDL_DROPFILE && app->editor == NULL) {
        play_dropped(app, event->drop.file);
    }
    app->quits = event->type == SDL_QUIT;
    act(app, action);
}

static void update_notice(App *app, double seconds)
{
    StorageNotice next;
    app->notice.seconds_left = real_max(app->notice.seconds_left - seconds, 0);
    if (app->notice.seconds_left == 0 && storage_take_notice(&app->storage, &next)) {
        app_notify(app, "%s", next.text);
    }
}

/// The desktop has its own keys and menus for fullscreen, and the option follows them.
static void follow_window(App *app, double seconds)
{
    Window *window = &app->display.window;
    if (window_update(window, seconds)) {
        app->storage.settings.fullscreen = window->is_fullscreen;
        app_apply_settings(app);
    }
}

static void take_events(App *app)
{
    SDL_Event event;
    while (!app->quits && SDL_PollEvent(&event)) {
        take_event(app, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
}

static void pass_time(App *app, double seconds)
{
    follow_window(app, seconds);
    // S is also a direction, which must not run through the answers to what Ctrl+S asks.
    const Action repeated = devices_repeat(app->devices, seconds);
    act(app, app->editor && SDL_GetModState() & KMOD_CTRL ? ACTION_NONE : repeated);
    reload_update(app, seconds);
    app->screens[app->screen_count - 1].seconds += seconds;
    for (int i = app->screen_count - 1; i >= 0 && !app->quits; i--) {
        const Screen *screen = app->screens[i].screen;
        if (screen->update) {
            screen->update(app, seconds);
        }
    }
    update_notice(app, seconds);
    app_list_menu(app);
}

void loop_update(App *app, double seconds)
{
    take_events(app);
    // Replays and play-tests have no pause to fall into, so time itself stops for them.
    const bool is_seen = window_is_seen(&app->display.window);
    pass_time(app, is_seen ? seconds : 0);
    // A pad or a replay gives the desktop no sign that anyone is there.
    window_keep_screen_awake(is_seen && app_top(app)->is_play);
}

static Frame describe_frame(const App *app)
{
    Frame frame = {
        .size = window_size(&app->display.window),
        .tick_fraction = stage_tick_fraction(&app->stage),
        .debug = app->debug,
        .timings = app->timings,
        .keys = devices_hint_names(app->devices),
        .resolution =
            app->storage.settings.resolution / 100.0 * governor_resolution(&app->governor),
        .is_resizing = window_is_resizing(&app->display.window),
        .no_shake = !app->storage.settings.shake,
        .no_flashes = !app->storage.settings.flashes,
    };
    for (int i = 0; i < app->screen_count; i++) {
        const Screen *screen = app->screens[i].screen;
        if (screen->adjust_frame) {
            screen->adjust_frame(app, &frame);
        }
    }
    return frame;
}

static bool draw_stage(const App *app, Report *report)
{
    if (app_top(app)->draw_stage) {
        return app_top(app)->draw_stage(app, report);
    }
    const Frame frame = describe_frame(app);
    return renderer_draw(app->display.renderer, app->stage.run.game, &frame, report);
}

/// A notice keeps clear of the prompts, the result's band, the editor's bars, and the buttons at
/// the foot of a list.
static Segment notice_shelf(const App *app)
{
    const double foot = app_top(app) == &RESULT_SCREEN ? RESULT_BAND_HEIGHT + 0.3 : 1.3;
    const double y = app_top(app)->handle == pages_handle ? 6.3 : ui_bounds(app->ui).max.y - foot;
    const Box span = app_top(app) == &EDITOR_SCREEN
                         ? layout_of(window_size(&app->display.window)).map
                         : (Box){{-8.7, 0}, {8.7, 0}};
    return (Segment){{span.min.x, y}, {span.max.x, y}};
}

bool loop_draw(App *app, Report *report)
{
    if (!draw_stage(app, report) ||
        !ui_begin(app->ui, renderer_view(app->display.renderer).size, report)) {
        return false;
    }
    if (app_top(app)->draw) {
        app_top(app)->draw(app, app->ui);
    }
    widget_menu(app->ui, &app->menu);
    reload_draw(app, app->ui);
    widget_notice(app->ui, app->notice.text, app->notice.seconds_left, notice_shelf(app));
    ui_end(app->ui);
    return true;
}

static void show_pointer_if_it_counts(const App *app)
{
    const bool counts = app_top(app)->is_play ? devices_mouse_aims(app->devices)
                                              : devices_used_last(app->devices) == DEVICE_KEYBOARD;
    SDL_ShowCursor(counts ? SDL_ENABLE : SDL_DISABLE);
}

/// The editor always has every pixel, so its frames say nothing of the game's.
static void govern_resolution(App *app, double frame_seconds)
{
    if (!app->storage.settings.auto_resolution) {
        app->governor = (Governor){0};
    } else if (!app_top(app)->draw_stage && !window_is_resizing(&app->display.window)) {
        governor_note_frame(&app->governor, frame_seconds,
                            window_refresh_rate(&app->display.window));
    }
}

bool loop_frame(App *app, double start, Report *report)
{
    const double seconds = app->frame_began_at > 0 ? start - app->frame_began_at : 0;
    app->frame_began_at = start;
    loop_update(app, real_min(seconds, LONGEST_FRAME_SECONDS));
    if (!window_is_seen(&app->display.window)) {
        return !app->quits;
    }
    timings_note(&app->timings.frame_ms, seconds);
    govern_resolution(app, seconds);
    show_pointer_if_it_counts(app);

    const double draw_start = window_seconds();
    if (!loop_draw(app, report)) {
        return false;
    }
    SDL_GL_SwapWindow(app->display.window.handle);
    timings_note(&app->timings.draw_ms, window_seconds() - draw_start);
    return !app->quits;
}
