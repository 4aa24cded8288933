// How entities are drawn. Each type is one file in entities/ and one row of the table.inc there.
// A type with no row shows as a plain marker.
#pragma once

#include "render/effects/skill.h"
#include "render/gl/sheet.h"
#include "render/scene/hint_fades.h"
#include "render/ui/key_names.h"
#include "render/ui/lettering.h"
#include "render/world/lights.h"
#include "render/world/murals.h"
#include "render/world/spotlights.h"

/// The rounds in which entities are drawn, from back to front.
typedef enum Pass {
    PASS_MURAL_SOFT, ///< Like the next, it is drawn only when the figure's Mural changes.
    PASS_MURAL_SHARP,
    PASS_FAR,  ///< Into the haze, before its lights. It is soft, and a pixel there costs little.
    PASS_GLOW, ///< Into the haze, after its lights.
    PASS_BACK, ///< Behind the fans.
    PASS_BODY,
    PASS_TEXT,
    PASS_FRONT, ///< Over the player's fan, which by then is that of this frame.
    PASS_DEBUG,
    PASS_DRAFT, ///< Only in the editor: what its settings will make it do.
    PASS_TOKEN, ///< Only in the editor: something to hold it by, if play shows no body.
    PASS_COUNT,
} Pass;

/// One entity at the moment shown.
typedef struct Figure {
    const Scene *scene;
    const Entity *entity;
    const EntitySpec *spec;
} Figure;

static inline Box figure_box(Figure figure)
{
    return entity_box(figure.entity, figure.spec);
}

static inline Vec2 figure_centre(Figure figure)
{
    return box_centre(figure_box(figure));
}

/// What figures are drawn with.
typedef struct Kit {
    Canvas *canvas;
    const Lettering *lettering;
    const KeyNames *keys;
    const HintFades *hint_fades;
    const Skill *skill;
    const Sheet *props;
    const Texture *landmarks;
    FanPainter *painter;
    Fan *fan; ///< Scratch space.
} Kit;

/// Any function may be NULL.
typedef struct FigureStyle {
    const EntityType *type;
    /// Where it may draw, give or take a tile or two. Without this, its own box.
    Box (*bounds)(Figure figure);
    Light (*light)(Figure figure); ///< A range of 0 is no light.
    Spotlight (*spotlight)(Figure figure);
    Mural (*mural)(Figure figure);
    void (*draw[PASS_COUNT])(Figure figure, const Kit *kit);
} FigureStyle;

#define FIGURE(style) extern const FigureStyle style;
#include "render/entities/table.inc"
#undef FIGURE

/// Clips `query` in the figure's scene, into the kit's fan, and draws it.
void figure_draw_fan(Figure figure, const Kit *kit, FanQuery query, FanInk ink);

/// Draws, faintly, all that `query` covers as it swings by `sweep` degrees each way.
void figure_draw_sweep(Figure figure, const Kit *kit, FanQuery query, double sweep, Colour colour);

/// Whether `figure` may draw what is costly, such as its fan. In a crowd only those of its type
/// nearest to the middle of the screen do, of those that `counts` accepts if it is given.
bool figure_is_among_nearest(Figure figure, bool (*counts)(Figure figure));

/// The light of the entity at `index`. Its range is 0 if it gives none.
Light figures_light(const Scene *scene, int index);

/// Adds the fans of those in view.
void figures_add_spotlights(Spotlights *spotlights, const Scene *scene);

/// Of those in view. They refer to `kit`.
Murals figures_murals(const Kit *kit, const Scene *scene);

/// Draws one pass of the entity at `index`.
void figures_draw_one(const Kit *kit, const Scene *scene, int index, Pass pass);

/// Draws one pass of those in view.
void figures_draw(const Kit *kit, const Scene *scene, Pass pass);
