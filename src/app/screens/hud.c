#include "app/screens/hud.h"

#include <string.h>

#include "app/ui/widgets.h"
#include "game/entities/ember.h"
#include "game/entities/hint.h"
#include "render/gl/draw.h"
#include "render/ui/icons.h"

static const double NAME_SECONDS = 3;
static const double CONTROLS_SECONDS = 12;
static const double RETRY_SECONDS = 4;
static const double GHOST_NOTE_SECONDS = 6;
static const double FADE_SECONDS = 0.5;

static double opacity_until(double end, double seconds)
{
    return real_clamp(real_min(seconds, end - seconds) / FADE_SECONDS, 0, 1);
}

static void draw_name(Ui *ui, const char *name, const char *chapter, double opacity)
{
    if (!name || !*name || opacity <= 0) {
        return;
    }
    const double top = ui_bounds(ui).min.y + 1.5;
    const double y = top + (chapter ? 1.5 : 1);
    TextStyle style = widget_style(TEXT_TITLE, INK_BRIGHT, ALIGN_CENTRE, opacity);
    style.max_width = 20;
    const double reach = real_min(ui_text_width(ui, TEXT_TITLE, name), style.max_width) / 2 + 5;
    widget_band(ui, (Box){{-reach, top}, {reach, y + 1}}, opacity);
    widget_rule(ui, vec2(0, y + 1), reach * (0.6 + 0.4 * opacity), opacity);
    ui_text(ui, vec2(0, y), style, name);
    if (chapter) {
        ui_text(ui, vec2(0, top + 0.55), widget_style(TEXT_SMALL, INK_GOLD, ALIGN_CENTRE, opacity),
                chapter);
    }
}

static void draw_backing(Ui *ui, Box box)
{
    draw_rounded_box(ui->canvas, box, 0.45, colour_faded(colour_hex(INK_SHADOW), 0.6));
}

static void draw_timer(Ui *ui, const Stage *stage)
{
    const Vec2 corner = vec2(ui_bounds(ui).max.x - 0.35, ui_bounds(ui).min.y + 0.35);
    const double digits = (double)strlen(widget_time_text(stage->ticks).chars) - 1.1;
    const double width =
        ui_text_width(ui, TEXT_BODY, "0") * (digits + (stage->assisted ? 1.6 : 0)) + 0.8;
    draw_backing(ui, (Box){{corner.x - width, corner.y}, {corner.x, corner.y + 0.9}});
    widget_time(ui, vec2(corner.x - width / 2, corner.y + 0.45),
                widget_style(TEXT_BODY, INK_BRIGHT, ALIGN_CENTRE, 1), stage->ticks,
                stage->assisted);
}

/// An ember from an earlier run glows dimly.
static void draw_ember(Ui *ui, bool is_held, bool was_taken)
{
    const Vec2 centre = vec2_add(ui_bounds(ui).min, vec2(0.8, 0.8));
    draw_backing(ui, box_around(centre, vec2(0.45, 0.45)));
    icon_draw_ember(ui->canvas, centre, 0.58, is_held, 1);
    if (was_taken && !is_held) {
        icon_draw_ember(ui->canvas, centre, 0.58, true, 0.04);
    }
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

/// Where a stranger may start. A lone map and a play-test count.
static bool is_first_room(const Campaign *campaign)
{
    return campaign->room == NULL || campaign->room == campaign->rooms.items;
}

void hud_draw(const App *app, Ui *ui, const char *chapter)
{
    const Stage *stage = &app->stage;
    const Level *level = stage->programme.level;
    draw_name(ui, level->name, chapter, opacity_until(NAME_SECONDS, stage->seconds));
    if (app->storage.settings.timer) {
        draw_timer(ui, stage);
    }
    if (campaign_level_has(level, &ENTITY_EMBER)) {
        draw_ember(ui, ember_count_taken(stage->run.game) > 0, app->campaign.before.ember);
    }
    if (run_is_watched(&stage->run)) {
        widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_PAUSE, "Pause the replay"}, {0}});
    } else if (devices_keeps_aim(app->devices) && lantern_is_aiming(&stage->run.game->lantern)) {
        const KeyNames keys = devices_hint_names(app->devices);
        draw_caption(ui, ui_bounds(ui).max.y - 0.7, 1,
                     widget_format("Still aiming     %s: fire", key_of(&keys, BUTTON_SKILL)).chars);
    } else if (stage->retried_at > 0 && stage->seconds < stage->retried_at + RETRY_SECONDS) {
        // A checkpoint may hold a puzzle that is already spoiled, and then this is the way out.
        const KeyNames keys = devices_hint_names(app->devices);
        draw_caption(
            ui, ui_bounds(ui).max.y - 0.7,
            opacity_until(RETRY_SECONDS, stage->seconds - stage->retried_at),
            widget_format("Hold %s to restart the room", key_of(&keys, BUTTON_RETRY)).chars);
    } else if (app->campaign.room && app->campaign.before.is_other_course &&
               app->campaign.best_ghost.poses.count > 0 && app->storage.settings.ghost &&
               stage->seconds < GHOST_NOTE_SECONDS) {
        draw_caption(ui, ui_bounds(ui).max.y - 0.7,
                     opacity_until(GHOST_NOTE_SECONDS, stage->seconds),
                     "Your ghost ran another layout of this room, or by other rules");
    } else if (is_first_room(&app->campaign) && stage->seconds < CONTROLS_SECONDS &&
               !campaign_level_has(level, &ENTITY_HINT)) {
        hud_draw_controls(app, ui, ui_bounds(ui).max.y - 0.7,
                          opacity_until(CONTROLS_SECONDS, stage->seconds));
    }
}
