// How entities are drawn. A Drawable is one entity at the moment shown, and its DrawableType says
// what it draws in each pass of a frame. Each type is one file of this folder and one row of
// table.inc. A type with no row shows as a plain marker.
#pragma once

#include "render/effects/skill.h"
#include "render/gl/sheet.h"
#include "render/scene.h"
#include "render/ui/lettering.h"
#include "render/world/lights.h"
#include "render/world/spotlights.h"

/// The passes in which entities are drawn, from back to front.
typedef enum Pass {
    PASS_BAKE_SOFT,  ///< Into the haze's backdrop, and only when Bake.soft_key changes.
    PASS_BAKE_SHARP, ///< Into the static layer, and only when Bake.sharp_key changes.
    PASS_FAR,  ///< Into the haze, before its lights. It is soft, and a pixel there costs little.
    PASS_GLOW, ///< Into the haze, after its lights.
    PASS_BACK, ///< Behind the fans.
    PASS_BODY,
    PASS_TEXT,
    PASS_FRONT, ///< Over the player's fan, which by then is that of this frame.
    PASS_DEBUG,
    PASS_GIZMO, ///< Only in the editor: guides to what its settings will make it do.
    PASS_ICON,  ///< Only in the editor: something to drag it by, if it has no body.
    PASS_COUNT,
} Pass;

typedef struct DrawableType DrawableType;

/// One entity at the moment shown.
typedef struct Drawable {
    const DrawableType *type;
    const Scene *scene;
    const Entity *entity;
    const EntitySpec *spec;
} Drawable;

static inline Box drawable_box(Drawable drawable)
{
    return entity_box(drawable.entity, drawable.spec);
}

static inline Vec2 drawable_centre(Drawable drawable)
{
    return box_centre(drawable_box(drawable));
}

/// What entities are drawn with.
typedef struct DrawContext {
    Canvas *canvas;
    const Lettering *lettering;
    const KeyNames *keys;
    const HintFades *hint_fades;
    const Sheet *props;
    const Texture *landmarks;
    FanPainter *painter;
    Fan *fan; ///< Scratch space.
} DrawContext;

/// A large entity that seldom changes, such as the great window, is baked: like the rock, it is
/// painted once and then copied. Each key must change whenever that part looks different.
typedef struct Bake {
    Box box; ///< The bounds of the sharp part.
    Hash soft_key, sharp_key;
    int entity; ///< Its index in the game.
} Bake;

enum {
    BAKES_MAX = 32,
};

/// The baked entities in view, and what to paint them with when they change.
typedef struct Bakes {
    Bake items[BAKES_MAX];
    int count;
    const DrawContext *context;
} Bakes;

/// Any function may be NULL.
struct DrawableType {
    const EntityType *entity_type;
    /// Where it may draw, give or take a tile or two. Without this, its own box.
    Box (*bounds)(Drawable drawable);
    Light (*light)(Drawable drawable); ///< A range of 0 is no light.
    Spotlight (*spotlight)(Drawable drawable);
    Bake (*bake)(Drawable drawable);
    void (*draw[PASS_COUNT])(Drawable drawable, const DrawContext *context);
};

#define DRAWABLE(type) extern const DrawableType type;
#include "render/entities/table.inc"
#undef DRAWABLE

/// Clips `query` into the context's scratch fan, and draws that.
void drawable_draw_fan(Drawable drawable, const DrawContext *context, FanQuery query, FanInk ink);

/// Draws, faintly, all that `query` covers as it swings by `sweep` degrees each way.
void drawable_draw_sweep(Drawable drawable, const DrawContext *context, FanQuery query,
                         double sweep, Colour colour);

/// Whether `drawable` may draw what is costly, such as its fan. In a crowd, only the few of its
/// type that are nearest to the middle of the screen may. If `counts` is given, it says which of
/// the others compete.
bool drawable_is_among_nearest(Drawable drawable, bool (*counts)(Drawable drawable));

/// The light of the entity at `index`. Its range is 0 if it gives none.
Light drawables_light(const Scene *scene, int index);

/// Adds the fans of the entities in view.
void drawables_add_spotlights(Spotlights *spotlights, const Scene *scene);

/// Lists the baked entities in view. The list keeps the pointer `context`.
Bakes drawables_bakes(const DrawContext *context, const Scene *scene);

/// Draws one pass of the entity at `index`.
void drawables_draw_one(const DrawContext *context, const Scene *scene, int index, Pass pass);

/// Draws one pass of the entities in view.
void drawables_draw(const DrawContext *context, const Scene *scene, Pass pass);

/// Draws the bullets, which are not entities, and marks those that the skill would wipe out.
void bullets_draw(Canvas *canvas, const Scene *scene, const Skill *skill);
