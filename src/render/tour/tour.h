// The tour: how the terrain, the fan and the physics work, a step at a time, on a frozen game.
//
// A step is one sentence and a diagram, and a diagram is a list of plain figures. Both are made
// from what the real code answers about that game. Making the steps needs no window, and
// diagram.c draws whichever one it is given.
#pragma once

#include "fan/mesh.h"
#include "game/game.h"
#include "render/colour.h"
#include "terrain/areas.h"

typedef enum Topic {
    TOPIC_AREAS,
    TOPIC_EDGES,
    TOPIC_PLAIN,
    TOPIC_WALK,
    TOPIC_ATLAS,
    TOPIC_CAST,
    TOPIC_COUNT,
} Topic;

enum {
    TOUR_LAST_STEP = INT32_MAX, ///< Of any topic.
    TOUR_MAX_POINTS = 6,        ///< A box that is swept along a move covers a hexagon.
    TOUR_SPLIT_LEVELS = 13,     ///< Quadrants have sides of 2⁰ to 2¹² tiles.
};

typedef enum TourForm {
    TOUR_FILL,  ///< A convex polygon.
    TOUR_LINE,  ///< From the first point to the second,
    TOUR_ARROW, ///< as is this.
    TOUR_DOT,
    TOUR_NUMBER,
} TourForm;

typedef struct TourFigure {
    TourForm form;
    Colour colour;
    double size; ///< A line's width or a dot's radius, in pixels of a window 720 high.
    int number;
    int point_count;
    Vec2 points[TOUR_MAX_POINTS];
} TourFigure;

typedef ARRAY(TourFigure) TourFigures;

/// What the tour keeps of areas_trace. Its clock is the count of pieces labelled so far.
typedef struct AreaTrace {
    CellRange cells; ///< Only what happens here is kept in `events`, however large the map.
    ARRAY(struct TimedEvent {
        AreaEvent event; ///< For a piece, `child` is that of its last union, if it made any.
        int time;
    })
    events;
    ARRAY(struct TimedParent {
        AreaId label; ///< AREA_NONE for one that stays a root.
        int time;
    })
    parents; ///< Indexed by label.
    AreaId last_child;
    int split_counts[TOUR_SPLIT_LEVELS];
    int piece_count, union_count;
} AreaTrace;

/// Where the player is taken to be, and how the lantern is held. Angles are degrees.
typedef struct Viewpoint {
    Vec2 position;
    double aim, spread;
} Viewpoint;

/// All zeroes may only be destroyed.
typedef struct Tour {
    const Game *game; ///< It must stand still for as long as the tour is used.
    Box box;          ///< The player's.
    FanQuery query;   ///< The lantern's, without its reflections.
    bool is_turned;   ///< The lantern met so little that the tour has aimed it elsewhere.
    AreaTrace trace;

    // The step that is shown.
    Topic topic;
    int step, step_count;
    char sentence[320];
    Box frame;                 ///< The part of the map that it is about.
    TourFigures figures;       ///< On the map, from back to front.
    TourFigures atlas_figures; ///< On the atlas.
    Fan fan;                   ///< As far as it has been clipped, in the topics about it.
    FanMesh mesh;              ///< Of `fan`, in TOPIC_ATLAS,
    bool paints_fan;           ///< where some steps show it as the game does.
    Vec2 move, moved;          ///< What is asked of the box in TOPIC_CAST, and how far it has come.

    Box shown; ///< The part of the map in view, which glides to `frame`.
} Tour;

/// The player's own.
Viewpoint tour_viewpoint(const Game *game);

/// Returns a tour at its first step. That takes about as long as labelling the map's areas did.
Tour tour_create(const Game *game, Viewpoint viewpoint);
void tour_destroy(Tour *tour);

const char *tour_topic_name(Topic topic);

/// The file in which to read on.
const char *tour_topic_source(Topic topic);

/// Shows a step, counted from 0, or the nearest one that the topic has.
void tour_go(Tour *tour, Topic topic, int step);

/// Goes a step on (1) or back (-1), into another topic if need be. Returns false at either end.
bool tour_turn(Tour *tour, int way);

/// Lets a frame's time pass.
void tour_glide(Tour *tour, double seconds);

typedef struct FanPainter FanPainter;
typedef struct Ui Ui;

/// Covers the window with the diagram, in which Tour.shown is fitted into `area` of the
/// page. The atlas takes its place in `area` too.
void tour_draw(const Tour *tour, Ui *ui, FanPainter *painter, Box area);
