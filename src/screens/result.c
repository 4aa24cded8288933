// A run that was won: the whole room with the way taken, a band of figures, and the ways on.
#include <string.h>

#include "game/entity.h"
#include "render/palette.h"
#include "render/ui/icons.h"
#include "screens/screens.h"

enum {
    KEY_COUNT = 3,
};

static const double IRIS_SECONDS = 0.3;
static const double MAX_HALF_WIDTH = 14.6;
static const double KEY_GAP = 0.2;
static const double MAX_TILE_SIZE = 2; ///< A tiny room would otherwise be a blur of huge stones.
static const double MEDAL_SIZE = 1.05;

/// The part of the band that is written on.
static Box band_of(const App *app)
{
    const Box bounds = app_bounds(app);
    const double half_width = real_min(bounds.max.x - 0.5, MAX_HALF_WIDTH);
    return (Box){{-half_width, bounds.max.y - RESULT_BAND_HEIGHT}, {half_width, bounds.max.y}};
}

/// The buttons of the band, counted from the right. They are not a menu: each has a key of its own,
/// and none has the focus.
static Prompt key_at(const App *app, int index)
{
    const Prompt retry = {ACTION_RETRY, "Retry"};
    const Prompt menu = {ACTION_PAUSE, "Menu"};
    // A replay holds one run, so playing again would lose the one just recorded.
    const Prompt recorded[KEY_COUNT] = {{ACTION_CONFIRM, "Quit"}, menu};
    const Prompt in_pack[KEY_COUNT] = {{ACTION_CONFIRM, "Next"}, retry, menu};
    const Prompt alone[KEY_COUNT] = {retry, menu};
    if (app->stage.setup.recording) {
        return recorded[index];
    }
    return campaign_plays_pack(&app->campaign) ? in_pack[index] : alone[index];
}

/// A control with a long name gets a wider button.
static Box key_box(const App *app, int index)
{
    const Vec2 corner = band_of(app).max;
    Box box = {{corner.x + KEY_GAP, corner.y - 0.95}, {corner.x, corner.y - 0.15}};
    for (int i = 0; i <= index; i++) {
        const ShortText name = devices_action_name(app->devices, key_at(app, i).action);
        box.max.x = box.min.x - KEY_GAP;
        box.min.x = box.max.x - 2 - 0.23 * real_max((double)strlen(name.chars), 5);
    }
    return box;
}

static Action action_under_pointer(const App *app)
{
    const Vec2 point = app_pointer(app).position;
    for (int i = 0; i < KEY_COUNT; i++) {
        if (box_holds(key_box(app, i), point)) {
            return key_at(app, i).action;
        }
    }
    return ACTION_NONE;
}

static void go_on(App *app)
{
    Campaign *campaign = &app->campaign;
    campaign_load_rooms(campaign);
    const Room *next = campaign_next_room(campaign);
    const Room *end = next != NULL ? next : campaign->rooms.items + campaign->rooms.count;
    for (const Room *room = campaign->room + 1; room < end; room++) {
        if (campaign_room_is_damaged(room)) {
            app_notify(app, "%s is left out: %s", campaign_room_name(room),
                       report_first_message(&room->problems, SEVERITY_ERROR));
            break;
        }
    }
    if (next != NULL) {
        play_room(app, next);
    } else if (campaign_embers_to_open(campaign, campaign->room) > 0) {
        rooms_open(app);
    } else {
        app_push(app, &ENDING_SCREEN);
    }
}

static void act(App *app, Action action)
{
    if (action == ACTION_CONFIRM && play_takes_jump(app)) {
        return;
    }
    // Retry may be bound to a control that has a fixed meaning in menus, and none here.
    const bool is_spare = action == ACTION_BACK || action == ACTION_ERASE;
    if (is_spare && devices_held(app->devices) & BUTTON_RETRY) {
        action = ACTION_RETRY;
    } else if (action == ACTION_CLICK) {
        action = action_under_pointer(app);
    }
    if (action == ACTION_PAUSE) {
        app_push(app, &PAUSE_SCREEN);
    } else if (app->stage.setup.recording) {
        app->quits |= action == ACTION_CONFIRM;
    } else if (action == ACTION_CONFIRM && campaign_plays_pack(&app->campaign)) {
        go_on(app);
        audio_play_menu(app->audio, MENU_SOUND_CONFIRM);
    } else if (action == ACTION_CONFIRM || action == ACTION_RETRY) {
        play_restart(app);
    }
}

static void adjust_frame(const App *app, Frame *frame)
{
    const View page = ui_view(frame->size);
    const double foot = view_to_pixels(&page, band_of(app).min).y;
    const Vec2 middle = vec2(frame->size.width / 2.0, foot / 2);
    const double reach = MAX_TILE_SIZE * page.scale * (app->stage.setup.level->width + 2) / 2;
    frame->whole = true;
    frame->whole_area = box_around(middle, vec2(real_min(middle.x, reach), middle.y));
    frame->run_log = app->stage.log;
    frame->fade = app_top(app) == &RESULT_SCREEN
                      ? real_max(1 - app_seconds_on_top(app) / IRIS_SECONDS, 0)
                      : 0;
}

static ShortText counted(int count, const char *noun)
{
    return count == 0 ? widget_format("No %ss", noun)
                      : widget_format("%d %s%s", count, noun, count == 1 ? "" : "s");
}

static const char *heading(const App *app)
{
    const Campaign *campaign = &app->campaign;
    if (app->stage.setup.recording) {
        return "Quit to save the replay";
    }
    if (campaign->room && campaign_run_is_edited(campaign, &app->stage)) {
        return "A run after an edit sets no time";
    }
    if (campaign->is_new_best && campaign->before.done && !campaign->before.is_other_course) {
        return "New best time";
    }
    const Room *room = campaign->room;
    const Room *next =
        room && campaign_embers_to_open(campaign, room) == 0 ? campaign_next_room(campaign) : NULL;
    const bool ends_chapter =
        next && campaign_chapter_name(campaign, next) && next->level.chapter > room->level.chapter;
    return ends_chapter ? "Chapter cleared" : "Room cleared";
}

static void draw_name(const App *app, Ui *ui, Vec2 left, double right)
{
    const Campaign *campaign = &app->campaign;
    const Room *opened = campaign->room ? campaign_opened_room(campaign) : NULL;
    const char *name =
        campaign->room ? campaign_room_name(campaign->room) : app->stage.setup.level->name;
    const double lights[] = {1, 1, 1, 1, 1};
    logo_draw_panes(ui->canvas, vec2(left.x + 0.85, left.y + 0.45), 0.8, lights, COUNT_OF(lights));
    left.x += 2;
    TextStyle style = widget_style(TEXT_BODY, INK_BRIGHT, ALIGN_LEFT, 1);
    style.max_width = right - left.x;
    ui_text(ui, vec2(left.x, left.y - 0.27), style, name ? name : "");
    char line[256];
    snprintf(line, sizeof line, "%s%s", opened ? "Extra room opened: " : "",
             opened ? campaign_room_name(opened) : heading(app));
    style.size = TEXT_SMALL;
    style.colour = colour_hex(opened ? PALETTE_CHECKPOINT : INK_GOLD);
    ui_text(ui, vec2(left.x, left.y + 0.35), style, line);
}

/// Writes the par of the figure beside the medal at `at`, and returns where that figure goes.
static Vec2 draw_par(Ui *ui, Vec2 at, Medal medal, const char *words)
{
    if (medal == MEDAL_NONE) {
        return at;
    }
    widget_label(ui, vec2(at.x + 0.8, at.y + 0.35), INK_QUIET, ALIGN_LEFT, words);
    return vec2(at.x + 0.8, at.y - 0.27);
}

static TextStyle figure_style(Medal medal)
{
    return widget_style(TEXT_BODY, medal == MEDAL_WON ? INK_GOLD : INK_BRIGHT, ALIGN_LEFT, 1);
}

/// Draws the ember, the shots and the time, leftward from `right`. Returns the x where they begin.
static double draw_figures(const App *app, Ui *ui, Vec2 right)
{
    const Stage *stage = &app->stage;
    const Level *level = stage->setup.level;
    const bool counts =
        app->campaign.room == NULL || !campaign_run_is_edited(&app->campaign, stage);
    const Medals medals =
        campaign_medals(level, counts ? (Time){stage->ticks, .least = stage->last_try} : (Time){0});
    Vec2 at = right;
    if (level_count_entities(level, &ENTITY_EMBER) > 0) {
        at.x -= 1.3;
        widget_ember(ui, vec2(at.x + 0.8, at.y), MEDAL_SIZE, ember_count_taken(stage->run.game) > 0,
                     app->campaign.before.ember);
    }

    at.x -= medals.shots == MEDAL_NONE ? 2.9 : 3.6;
    const ShortText par_shots = widget_format("par %d", (int)level->presentation.par_shots);
    ui_text(ui, draw_par(ui, at, medals.shots, par_shots.chars), figure_style(medals.shots),
            counted(stage->last_try.shots, "shot").chars);
    if (medals.shots != MEDAL_NONE) {
        icon_draw_shots_medal(ui->canvas, at, MEDAL_SIZE, medals.shots == MEDAL_WON);
    }

    const bool is_part = stage_judged_ticks(stage) != stage->ticks;
    const ShortText par_time =
        widget_format("%spar %s", is_part ? "last try, " : "",
                      widget_time_text(tuning_ticks(level->presentation.par_time)).chars);
    at.x -= is_part ? 5.9 : 4.6;
    widget_time(ui, draw_par(ui, at, medals.time, par_time.chars), figure_style(medals.time),
                stage_judged_ticks(stage), stage->assisted);
    if (medals.time != MEDAL_NONE) {
        icon_draw_time_medal(ui->canvas, at, MEDAL_SIZE, medals.time == MEDAL_WON);
    }
    return at.x - MEDAL_SIZE;
}

static void draw_details(const App *app, Ui *ui, Vec2 left, double right)
{
    const Stage *stage = &app->stage;
    const Campaign *campaign = &app->campaign;
    ShortText whole = {0};
    ShortText best = {0};
    if (stage_judged_ticks(stage) != stage->ticks) {
        whole = widget_format("  ·  %s in all", widget_time_text(stage->ticks).chars);
    }
    if (campaign->room && campaign->before.best.ticks > 0) {
        const char *other = campaign_other_course_label(campaign);
        const char *label = campaign->is_new_best ? "Old best" : "Best";
        const int ticks = campaign_judged_ticks(&campaign->room->level, campaign->before.best);
        best = widget_format("  ·  %s %s", other ? other : label, widget_time_text(ticks).chars);
    }
    char line[3 * sizeof(ShortText)];
    snprintf(line, sizeof line, "%s%s%s", counted(stage->deaths, "death").chars, whole.chars,
             best.chars);
    widget_label_within(ui, left, right - left.x, INK_PLAIN, ALIGN_LEFT, line);
}

static void draw_key(const App *app, Ui *ui, Prompt key, Box box)
{
    const Vec2 centre = box_centre(box);
    const double width = widget_prompt(ui, app->devices, key, centre, 0);
    const bool has_pointer = devices_used_last(app->devices) == DEVICE_KEYBOARD;
    widget_plate(ui, box, has_pointer && action_under_pointer(app) == key.action);
    widget_prompt(ui, app->devices, key, vec2(centre.x - width / 2, centre.y), 1);
}

static void draw(const App *app, Ui *ui)
{
    const Box bounds = ui_bounds(ui);
    const Box band = band_of(app);
    const double y = band.min.y + 0.85;
    ui_fill(ui, (Box){{bounds.min.x, band.min.y}, bounds.max}, colour_hex(INK_SHADOW),
            colour_hex(INK_SHADOW));
    widget_rule(ui, vec2(0, band.min.y), bounds.max.x, 1);
    draw_name(app, ui, vec2(band.min.x, y), draw_figures(app, ui, vec2(band.max.x, y)));
    Box key = {0};
    for (int i = 0; i < KEY_COUNT && key_at(app, i).action != ACTION_NONE; i++) {
        key = key_box(app, i);
        draw_key(app, ui, key_at(app, i), key);
    }
    draw_details(app, ui, vec2(band.min.x, box_centre(key).y), key.min.x - 0.2);
}

const Screen RESULT_SCREEN = {
    .act = act, .adjust_frame = adjust_frame, .draw = draw, .shows_win = true};
