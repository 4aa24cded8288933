#include "render/entities/figures.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define BOUNDS_MARGIN 2.0

enum {
    MAX_FANS = 32, ///< Of one type, in one frame. Each may cover the whole screen.
};

static const FigureStyle *const STYLES[] = {
#define FIGURE(style) &(style),
#include "render/entities/table.inc"
#undef FIGURE
};

static void draw_marker(Figure figure, const Kit *kit)
{
    const Colour colour = colour_hex(PALETTE_TEXT);
    draw_box_outline(kit->canvas, box_grown(figure_box(figure), 0.35), 0.06, colour);
    draw_disc(kit->canvas, figure_centre(figure), 0.15, colour);
}

static const FigureStyle MARKER = {.draw[PASS_BODY] = draw_marker};

static const FigureStyle *style_of(Figure figure)
{
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        if (STYLES[i]->type == figure.spec->type) {
            return STYLES[i];
        }
    }
    return &MARKER;
}

static Figure figure_at(const Scene *scene, int index)
{
    const Game *game = scene->game;
    return (Figure){scene, &game->entities.items[index], &game->level->entities.items[index]};
}

static Box bounds_of(Figure figure)
{
    const FigureStyle *style = style_of(figure);
    return style->bounds != NULL ? style->bounds(figure) : figure_box(figure);
}

static double distance_from_middle(Figure figure)
{
    return vec2_length(vec2_sub(figure_centre(figure), box_centre(view_box(&figure.scene->view))));
}

bool figure_is_among_nearest(Figure figure, bool (*counts)(Figure figure))
{
    const double distance = distance_from_middle(figure);
    int ahead = 0;
    for (int i = 0; i < figure.scene->game->entities.count && ahead < MAX_FANS; i++) {
        const Figure other = figure_at(figure.scene, i);
        if (other.spec->type == figure.spec->type && (counts == NULL || counts(other)) &&
            scene_shows(figure.scene, bounds_of(other))) {
            // The earlier one wins a tie.
            const double gap = distance - distance_from_middle(other);
            ahead += gap > 0 || (gap == 0 && other.entity < figure.entity);
        }
    }
    return ahead < MAX_FANS;
}

void figure_draw_fan(Figure figure, const Kit *kit, FanQuery query, FanInk ink)
{
    light_clip(figure.scene->game, kit->fan, query);
    fan_painter_draw(kit->painter, kit->canvas, kit->fan, ink);
}

void figure_draw_sweep(Figure figure, const Kit *kit, FanQuery query, double sweep, Colour colour)
{
    query.spread = real_min(query.spread + 2 * sweep, 360);
    figure_draw_fan(figure, kit, query, (FanInk){colour, .brightness = 0.3});
}

Light figures_light(const Scene *scene, int index)
{
    const Figure figure = figure_at(scene, index);
    const FigureStyle *style = style_of(figure);
    return style->light != NULL ? style->light(figure) : (Light){0};
}

void figures_add_spotlights(Spotlights *spotlights, const Scene *scene)
{
    for (int i = 0; i < scene->game->entities.count; i++) {
        const Figure figure = figure_at(scene, i);
        const FigureStyle *style = style_of(figure);
        if (style->spotlight != NULL && scene_shows(scene, bounds_of(figure))) {
            spotlights_add(spotlights, style->spotlight(figure));
        }
    }
}

static void draw_mural(const void *kit, const Scene *scene, int entity, MuralPart part)
{
    figures_draw_one(kit, scene, entity, part == MURAL_SOFT ? PASS_MURAL_SOFT : PASS_MURAL_SHARP);
}

Murals figures_murals(const Kit *kit, const Scene *scene)
{
    Murals murals = {.context = kit, .draw = draw_mural};
    for (int i = 0; i < scene->game->entities.count && murals.count < MURALS_MAX; i++) {
        const Figure figure = figure_at(scene, i);
        const FigureStyle *style = style_of(figure);
        if (style->mural != NULL && scene_shows(scene, bounds_of(figure)) &&
            figure_is_among_nearest(figure, NULL)) {
            murals.items[murals.count] = style->mural(figure);
            murals.items[murals.count++].entity = i;
        }
    }
    return murals;
}

void figures_draw_one(const Kit *kit, const Scene *scene, int index, Pass pass)
{
    const Figure figure = figure_at(scene, index);
    const FigureStyle *style = style_of(figure);
    if (style->draw[pass] != NULL) {
        style->draw[pass](figure, kit);
    }
}

void figures_draw(const Kit *kit, const Scene *scene, Pass pass)
{
    for (int i = 0; i < scene->game->entities.count; i++) {
        const Figure figure = figure_at(scene, i);
        const FigureStyle *style = style_of(figure);
        if (style->draw[pass] != NULL &&
            scene_shows(scene, box_grown(bounds_of(figure), BOUNDS_MARGIN))) {
            style->draw[pass](figure, kit);
        }
    }
}
