#include "app/hud.h"

#include <assert.h>

#include "app/widgets.h"
#include "game/entities/scenery.h"
#include "game/entity.h"
#include "render/effects/skill.h"
#include "render/gl/draw.h"
#include "render/ui/icons.h"

static const double NAME_SECONDS = 4;
static const double CONTROLS_SECONDS = 12;
static const double RETRY_SECONDS = 4;
static const double GHOST_NOTE_SECONDS = 6;
static const double FADE_SECONDS = 0.5;
static const double NUDGE_SECONDS = 1.5;
static const double MAX_NAME_WIDTH = 8;

static double opacity_until(double end, double seconds)
{
    return real_clamp(real_min(seconds, end - seconds) / FADE_SECONDS, 0, 1);
}

static void draw_backing(Ui *ui, Box box, double opacity)
{
    draw_rounded_box(ui->canvas, box, 0.45, widget_ink(INK_SHADOW, 0.6 * opacity));
}

/// Takes the next place in a row along the top, which runs from `edge` toward the middle.
static Box draw_badge(Ui *ui, double *edge, double width, double opacity)
{
    const double top = ui_bounds(ui).min.y + 0.35;
    const bool runs_right = *edge < 0;
    const double left = runs_right ? *edge : *edge - width;
    const Box box = {{left, top}, {left + width, top + 0.9}};
    draw_backing(ui, box, opacity);
    *edge = runs_right ? box.max.x + 0.15 : box.min.x - 0.15;
    return box;
}

static void draw_name(Ui *ui, double *edge, const char *name, const char *chapter, double opacity)
{
    if (!name || !*name || opacity <= 0) {
        return;
    }
    TextStyle style = widget_style(TEXT_BODY, INK_BRIGHT, ALIGN_LEFT, opacity);
    style.max_width = MAX_NAME_WIDTH;
    const double width = real_min(ui_text_width(ui, TEXT_BODY, name), MAX_NAME_WIDTH);
    const double more =
        chapter ? real_min(ui_text_width(ui, TEXT_SMALL, chapter), MAX_NAME_WIDTH / 2) + 0.4 : 0;
    const Box box = draw_badge(ui, edge, width + more + 0.8, opacity);
    const Vec2 at = vec2(box.min.x + 0.4, box_centre(box).y);
    ui_text(ui, at, style, name);
    if (chapter) {
        style = widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, opacity);
        style.max_width = MAX_NAME_WIDTH / 2;
        ui_text(ui, vec2(at.x + width + 0.4, at.y + 0.05), style, chapter);
    }
}

/// The narrowest fan that the room allows. Its icon shakes when the player tries to go narrower.
static void draw_min_spread(const App *app, Ui *ui, double *edge)
{
    const Stage *stage = &app->stage;
    const Tuning *tuning = &stage->run.game->tuning;
    const double age = stage->narrowed_at > 0 ? stage->seconds - stage->narrowed_at : NUDGE_SECONDS;
    const double nudge = real_clamp((NUDGE_SECONDS - age) / FADE_SECONDS, 0, 1);
    const double sway =
        app->storage.settings.shake ? 0.14 * sin(35 * age) * real_max(1 - age / 0.4, 0) : 0;
    // The words go with the room's name, and leave the corner to the room.
    const ShortText label = widget_format(
        stage->seconds < NAME_SECONDS ? "Light: %.0f° or wider" : "%.0f°+", tuning->min_spread);
    const Box box = draw_badge(ui, edge, ui_text_width(ui, TEXT_SMALL, label.chars) + 1.35, 1);
    const Vec2 at = vec2(box.min.x + 0.55 + sway, box_centre(box).y);
    draw_rounded_box(ui->canvas, box, 0.45, widget_ink(INK_GOLD, 0.3 * nudge));
    icon_draw_fan(ui->canvas, at, 0.62, tuning->min_spread, skill_tint(tuning, tuning->min_spread));
    widget_label(ui, vec2(at.x + 0.48, at.y), INK_BRIGHT, ALIGN_LEFT, label.chars);

    const char *words = "No narrower in this room";
    const Box note = {{box.min.x, box.max.y + 0.1},
                      {box.min.x + ui_text_width(ui, TEXT_SMALL, words) + 0.8, box.max.y + 1}};
    draw_backing(ui, note, nudge);
    ui_text(ui, box_centre(note), widget_style(TEXT_SMALL, INK_GOLD, ALIGN_CENTRE, nudge), words);
}

static void draw_timer(Ui *ui, double *edge, const Stage *stage)
{
    const int ticks = stage_judged_ticks(stage);
    const double width = widget_time_width(ui, TEXT_BODY, ticks, stage->assisted) + 0.8;
    widget_time(ui, box_centre(draw_badge(ui, edge, width, 1)),
                widget_style(TEXT_BODY, INK_BRIGHT, ALIGN_CENTRE, 1), ticks, stage->assisted);
}

static const char *key_of(const KeyNames *keys, Buttons button)
{
    int index = 0;
    while (button >> index > 1) {
        index++;
    }
    return keys->items[index];
}

static void draw_caption(Ui *ui, double y, double opacity, const char *line)
{
    TextStyle style = widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_CENTRE, opacity);
    style.max_width = UI_PAGE_WIDTH - 1;
    widget_band(ui, box_around(vec2(0, y), vec2(16, 0.45)), opacity);
    ui_text(ui, vec2(0, y), style, line);
}

void hud_draw_controls(const App *app, Ui *ui, double y, double opacity)
{
    const KeyNames keys = devices_hint_names(app->devices);
    char line[400];
    snprintf(line, sizeof line,
             "%s: jump     %s: dash     %s: fire, or hold to aim     %s, %s: narrow, widen     "
             "%s: retry",
             key_of(&keys, BUTTON_JUMP), key_of(&keys, BUTTON_DASH), key_of(&keys, BUTTON_SKILL),
             key_of(&keys, BUTTON_NARROW), key_of(&keys, BUTTON_WIDEN),
             key_of(&keys, BUTTON_RETRY));
    draw_caption(ui, y, opacity, line);
}

/// Whether a new player may be meeting the game here. A lone map and a play-test count.
static bool is_first_room(const Campaign *campaign)
{
    return campaign->room == NULL || campaign->room == campaign->rooms.items;
}

/// The line at the foot of the window has room for one tip, so the most urgent comes first.
static void draw_tip(const App *app, Ui *ui)
{
    const Stage *stage = &app->stage;
    const Campaign *campaign = &app->campaign;
    const KeyNames keys = devices_hint_names(app->devices);
    const double y = widget_prompts_y(ui);
    const bool shows_old_ghost = campaign->room && campaign->before.is_other_course &&
                                 campaign->best_ghost.poses.count > 0 &&
                                 app->storage.settings.ghost;
    if (run_is_watched(&stage->run)) {
        widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_PAUSE, "Pause the replay"}, {0}});
    } else if (devices_keeps_aim(app->devices) && lantern_is_aiming(&stage->run.game->lantern)) {
        draw_caption(ui, y, 1,
                     widget_format("Still aiming     %s: fire", key_of(&keys, BUTTON_SKILL)).chars);
    } else if (stage->retried_at > 0 && stage->seconds < stage->retried_at + RETRY_SECONDS) {
        // A checkpoint may hold a puzzle that is already spoiled, and then this is the way out.
        draw_caption(
            ui, y, opacity_until(RETRY_SECONDS, stage->seconds - stage->retried_at),
            widget_format("Hold %s to restart the room", key_of(&keys, BUTTON_RETRY)).chars);
    } else if (shows_old_ghost && stage->seconds < GHOST_NOTE_SECONDS) {
        draw_caption(ui, y, opacity_until(GHOST_NOTE_SECONDS, stage->seconds),
                     "Your ghost ran another layout of this room, or by other rules");
    } else if (is_first_room(campaign) && stage->seconds < CONTROLS_SECONDS &&
               level_count_entities(stage->setup.level, &ENTITY_HINT) == 0) {
        hud_draw_controls(app, ui, y, opacity_until(CONTROLS_SECONDS, stage->seconds));
    }
}

void hud_draw(const App *app, Ui *ui, const char *chapter)
{
    const Stage *stage = &app->stage;
    const Level *level = stage->setup.level;
    double left = ui_bounds(ui).min.x + 0.35;
    if (level_count_entities(level, &ENTITY_EMBER) > 0) {
        widget_ember(ui, box_centre(draw_badge(ui, &left, 0.9, 1)), 0.58,
                     ember_count_taken(stage->run.game) > 0, app->campaign.before.ember);
    }
    if (stage->run.game->tuning.min_spread > LANTERN_MIN_SPREAD) {
        draw_min_spread(app, ui, &left);
    }
    double right = ui_bounds(ui).max.x - 0.35;
    if (app->storage.settings.timer) {
        draw_timer(ui, &right, stage);
    }
    draw_name(ui, &right, level->name, chapter, opacity_until(NAME_SECONDS, stage->seconds));
    draw_tip(app, ui);
}

void hud_draw_outcome(const Stage *stage, Ui *ui)
{
    static const char *const HEADINGS[] = {
        [RUN_WON] = "Goal reached",
        [RUN_ENDED] = "End of the replay",
        [RUN_DIVERGED] = "The replay no longer matches",
    };
    assert(stage->run.state != RUN_GOING);
    const Box band = {{-12, -6.6}, {12, -3.8}};
    const double opacity = real_min(5 * stage->seconds_over, 1);
    widget_band(ui, band, opacity);
    widget_rule(ui, vec2(0, band.min.y), 10, opacity);
    widget_rule(ui, vec2(0, band.max.y), 10, opacity);
    ui_text(ui, vec2(0, band.min.y + 0.7), widget_style(TEXT_BODY, INK_GOLD, ALIGN_CENTRE, opacity),
            HEADINGS[stage->run.state]);
    widget_time(ui, vec2(0, band.min.y + 1.85),
                widget_style(TEXT_TITLE, INK_BRIGHT, ALIGN_CENTRE, opacity), stage->ticks,
                stage->assisted);
}
