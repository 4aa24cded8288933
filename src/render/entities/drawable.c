#include "render/entities/drawable.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define BOUNDS_MARGIN 2.0

enum {
    MAX_FANS = 32, ///< For one type in one frame, since each may cover the whole screen.
};

static const DrawableType *const TYPES[] = {
#define DRAWABLE(type) &(type),
#include "render/entities/table.inc"
#undef DRAWABLE
};

static void draw_marker(Drawable drawable, const DrawContext *context)
{
    const Colour colour = colour_hex(PALETTE_TEXT);
    draw_box_outline(context->canvas, box_grown(drawable_box(drawable), 0.35), 0.06, colour);
    draw_disc(context->canvas, drawable_centre(drawable), 0.15, colour);
}

static const DrawableType MARKER = {.draw[PASS_BODY] = draw_marker};

static const DrawableType *type_of(const EntitySpec *spec)
{
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (TYPES[i]->entity_type == spec->type) {
            return TYPES[i];
        }
    }
    return &MARKER;
}

static Drawable drawable_at(const Scene *scene, int index)
{
    const EntitySpec *spec = &scene->game->level->entities.items[index];
    return (Drawable){type_of(spec), scene, &scene->game->entities.items[index], spec};
}

static Box bounds_of(Drawable drawable)
{
    return drawable.type->bounds != NULL ? drawable.type->bounds(drawable) : drawable_box(drawable);
}

static double distance_from_middle(Drawable drawable)
{
    return vec2_length(
        vec2_sub(drawable_centre(drawable), box_centre(view_box(&drawable.scene->view))));
}

bool drawable_is_among_nearest(Drawable drawable, bool (*counts)(Drawable drawable))
{
    const double distance = distance_from_middle(drawable);
    int ahead = 0;
    for (int i = 0; i < drawable.scene->game->entities.count && ahead < MAX_FANS; i++) {
        const Drawable other = drawable_at(drawable.scene, i);
        if (other.spec->type == drawable.spec->type && (counts == NULL || counts(other)) &&
            scene_shows(drawable.scene, bounds_of(other))) {
            // The earlier one wins a tie.
            const double gap = distance - distance_from_middle(other);
            ahead += gap > 0 || (gap == 0 && other.entity < drawable.entity);
        }
    }
    return ahead < MAX_FANS;
}

void drawable_draw_fan(Drawable drawable, const DrawContext *context, FanQuery query, FanInk ink)
{
    light_clip(drawable.scene->game, context->fan, query);
    fan_painter_draw(context->painter, context->canvas, context->fan, ink);
}

void drawable_draw_sweep(Drawable drawable, const DrawContext *context, FanQuery query,
                         double sweep, Colour colour)
{
    query.spread = real_min(query.spread + 2 * sweep, 360);
    drawable_draw_fan(drawable, context, query, (FanInk){colour, .brightness = 0.3});
}

Light drawables_light(const Scene *scene, int index)
{
    const Drawable drawable = drawable_at(scene, index);
    return drawable.type->light != NULL ? drawable.type->light(drawable) : (Light){0};
}

void drawables_add_spotlights(Spotlights *spotlights, const Scene *scene)
{
    for (int i = 0; i < scene->game->entities.count; i++) {
        const Drawable drawable = drawable_at(scene, i);
        if (drawable.type->spotlight != NULL && scene_shows(scene, bounds_of(drawable))) {
            spotlights_add(spotlights, drawable.type->spotlight(drawable));
        }
    }
}

Bakes drawables_bakes(const DrawContext *context, const Scene *scene)
{
    Bakes bakes = {.context = context};
    for (int i = 0; i < scene->game->entities.count && bakes.count < BAKES_MAX; i++) {
        const Drawable drawable = drawable_at(scene, i);
        if (drawable.type->bake != NULL && scene_shows(scene, bounds_of(drawable)) &&
            drawable_is_among_nearest(drawable, NULL)) {
            bakes.items[bakes.count] = drawable.type->bake(drawable);
            bakes.items[bakes.count++].entity = i;
        }
    }
    return bakes;
}

void drawables_draw_one(const DrawContext *context, const Scene *scene, int index, Pass pass)
{
    const Drawable drawable = drawable_at(scene, index);
    if (drawable.type->draw[pass] != NULL) {
        drawable.type->draw[pass](drawable, context);
    }
}

void drawables_draw(const DrawContext *context, const Scene *scene, Pass pass)
{
    for (int i = 0; i < scene->game->entities.count; i++) {
        const Drawable drawable = drawable_at(scene, i);
        if (drawable.type->draw[pass] != NULL &&
            scene_shows(scene, box_grown(bounds_of(drawable), BOUNDS_MARGIN))) {
            drawable.type->draw[pass](drawable, context);
        }
    }
}
