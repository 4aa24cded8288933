#include "render/skill.h"

#include <stdlib.h>

#include "base/scalar.h"
#include "fan/hit.h"
#include "render/draw.h"
#include "render/palette.h"

#define RESTING_BRIGHTNESS 0.34
#define FLASH_TICKS 14

enum {
    USUAL_MAX_TARGETS = 512,
};

typedef struct Search {
    Skill *skill;
    const Scene *scene;
} Search;

bool skill_create(Skill *skill, const Gl *gl, const char *data_folder, Report *report)
{
    fan_reserve(&skill->fan);
    ARRAY_RESERVE(skill->targets, USUAL_MAX_TARGETS);
    return fan_painter_create(&skill->painter, gl, data_folder, report);
}

void skill_destroy(Skill *skill, const Gl *gl)
{
    fan_painter_destroy(&skill->painter, gl);
    fan_destroy(&skill->fan);
    free(skill->targets.items);
}

static void note_target(void *context, Cell cell)
{
    const Search *search = context;
    const Game *game = search->scene->game;
    Skill *skill = search->skill;
    const Tile tile = terrain_tile(&game->terrain, cell);
    if (!lantern_breaks(&game->level->tuning, search->scene->pose.spread, tile)) {
        return;
    }
    for (int i = 0; i < skill->targets.count; i++) {
        if (skill->targets.items[i].x == cell.x && skill->targets.items[i].y == cell.y) {
            return;
        }
    }
    ARRAY_PUSH(skill->targets, cell);
}

static void draw_targets(Skill *skill, Canvas *canvas, const Scene *scene)
{
    skill->targets.count = 0;
    fan_visit_lit_cells(&skill->fan, note_target, &(Search){skill, scene});

    const double pulse = 0.9 + 0.1 * sin(scene->ticks * 0.35);
    const double strength = real_lerp(0.45, pulse, scene->pose.aiming);
    const Colour fill = colour_glow(colour_hex(PALETTE_FAN), 0.42 * strength);
    const Colour rim = colour_faded(colour_hex(PALETTE_FLASH), strength);
    for (int i = 0; i < skill->targets.count; i++) {
        const Box box = box_grown(cell_box(skill->targets.items[i]), -0.05);
        draw_rounded_box(canvas, box, 0.08, fill);
        draw_box_outline(canvas, box, 0.05, rim);
    }
}

static void paint(Skill *skill, Canvas *canvas, const Fan *fan, Colour tint, double brightness)
{
    const Gl *gl = canvas->gl;
    canvas_flush(canvas);
    gl->Enable(GL_BLEND);
    gl->BlendEquation(GL_FUNC_ADD);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    fan_painter_draw(&skill->painter, gl, &canvas->view, fan, tint, brightness);
}

void skill_draw(Skill *skill, Canvas *canvas, const Scene *scene)
{
    const Game *game = scene->game;
    const Pose pose = scene->pose;
    const double flash = real_min(1, 1 - (scene->ticks - skill->shot_tick) / FLASH_TICKS);
    if (flash > 0) {
        paint(skill, canvas, &game->shot, colour_glow(colour_hex(PALETTE_FAN), 1),
              3.2 * flash * flash);
    }
    if (game->dead_ticks > 0 || game->won) {
        skill->fan.slices.count = 0;
        return;
    }
    game_clip_fan(game, &skill->fan,
                  lantern_query(&game->level->tuning, pose.position, pose.aim, pose.spread));
    paint(skill, canvas, &skill->fan, colour_hex(PALETTE_FAN),
          real_lerp(RESTING_BRIGHTNESS, 1, pose.aiming));
    draw_targets(skill, canvas, scene);
}
