// Finds the way from step to step. The steps themselves are in the topics' scripts: see script.h.
#include "render/tour/script.h"

#include <stdlib.h>

#define GLIDE_SECONDS 0.11 // The view closes all but 1/e of the way in this time.

static const struct {
    const char *name, *source;
    void (*explain)(Tour *tour);
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_AREAS] = {"Block areas", "src/terrain/areas_build.c", tour_explain_areas},
    [TOPIC_EDGES] = {"Merged edges", "src/terrain/borders.c", tour_explain_edges},
    [TOPIC_PLAIN] = {"Cutting the fan", "src/fan/plain.c", tour_explain_plain},
    [TOPIC_WALK] = {"The cone walk", "src/fan/walk.c", tour_explain_walk},
    [TOPIC_ATLAS] = {"The atlas", "src/fan/mesh.c", tour_explain_atlas},
    [TOPIC_CAST] = {"Cast and slide", "src/physics/cast.c", tour_explain_cast},
};

Viewpoint tour_viewpoint(const Game *game)
{
    return (Viewpoint){game->player.body.position, game->lantern.aim, game->lantern.spread};
}

Tour tour_create(const Game *game, Viewpoint viewpoint)
{
    Tour tour = {game, .box = box_around(viewpoint.position, game->player.body.half_size)};
    // Rock may have landed on the player, and from inside it there is no fan and no move to show.
    if (physics_overlaps(&(Space){.terrain = &game->terrain}, tour.box)) {
        viewpoint.position = cell_centre(game->start);
        tour.box = box_around(viewpoint.position, game->player.body.half_size);
    }
    tour_aim_lantern(&tour, viewpoint);
    tour_trace_areas(&tour);
    tour_go(&tour, TOPIC_AREAS, 0);
    tour.shown = tour.frame;
    return tour;
}

void tour_destroy(Tour *tour)
{
    free(tour->trace.events.items);
    free(tour->trace.parents.items);
    free(tour->figures.items);
    free(tour->atlas_figures.items);
    fan_destroy(&tour->fan);
    fan_mesh_destroy(&tour->mesh);
    *tour = (Tour){0};
}

const char *tour_topic_name(Topic topic)
{
    return TOPICS[topic].name;
}

const char *tour_topic_source(Topic topic)
{
    return TOPICS[topic].source;
}

static void run_script(Tour *tour, int step)
{
    tour->step = step;
    tour->step_count = tour->figures.count = tour->atlas_figures.count = 0;
    tour->paints_fan = false;
    TOPICS[tour->topic].explain(tour);
}

void tour_go(Tour *tour, Topic topic, int step)
{
    tour->topic = topic;
    run_script(tour, int_max(step, 0));
    if (tour->step >= tour->step_count) {
        run_script(tour, tour->step_count - 1);
    }
}

bool tour_turn(Tour *tour, int way)
{
    const int step = tour->step + way;
    const int topic = (int)tour->topic + way;
    if (step >= 0 && step < tour->step_count) {
        tour_go(tour, tour->topic, step);
    } else if (topic >= 0 && topic < TOPIC_COUNT) {
        tour_go(tour, (Topic)topic, way > 0 ? 0 : TOUR_LAST_STEP);
    } else {
        return false;
    }
    return true;
}

void tour_glide(Tour *tour, double seconds)
{
    const double share = 1 - exp(-seconds / GLIDE_SECONDS);
    tour->shown = (Box){vec2_lerp(tour->shown.min, tour->frame.min, share),
                        vec2_lerp(tour->shown.max, tour->frame.max, share)};
}
