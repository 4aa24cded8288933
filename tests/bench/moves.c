// One step of a box that runs to and fro and jumps.
#include <stdlib.h>

#include "bench/measure.h"
#include "game/player.h"

enum {
    STARTS = 100,
    TICKS = 240,
    TURN_TICKS = 60,
    JUMP_TICKS = 50,
};

typedef struct OwnBody {
    Space space;
    PeerBody settings;
    Body body;
} OwnBody;

static void own_place(void *peer, PeerPoint centre)
{
    OwnBody *own = peer;
    own->body = (Body){.position = {centre.x, centre.y},
                       .half_size = {own->settings.half_size.x, own->settings.half_size.y},
                       .gravity_scale = 1,
                       .max_fall_speed = own->settings.max_fall_speed,
                       .mask = LAYERS_BLOCKING};
}

static PeerPoint own_step(void *peer, double run, bool jump)
{
    OwnBody *own = peer;
    own->body.velocity.x = run;
    if (jump && own->body.grounded) {
        own->body.velocity.y = -own->settings.jump_speed;
    }
    body_step(&own->body, &own->space, own->settings.gravity, TICK_SECONDS);
    return (PeerPoint){own->body.position.x, own->body.position.y};
}

typedef struct Running {
    const BodyPeer *method;
    void *peer;
    const Workload *workload;
    double speed;
    PeerPoint path[STARTS][TICKS];
} Running;

static double run_body(void *context)
{
    Running *running = context;
    double spent = 0;
    for (int i = 0; i < STARTS; i++) {
        const PeerPoint origin = running->workload->fans[i].origin;
        running->method->place(running->peer,
                               (PeerPoint){floor(origin.x) + 0.5, floor(origin.y) + 0.5});
        const double start = measure_now();
        for (int tick = 0; tick < TICKS; tick++) {
            const double run = (i + tick / TURN_TICKS) % 2 == 0 ? running->speed : -running->speed;
            running->path[i][tick] =
                running->method->step(running->peer, run, tick % JUMP_TICKS == JUMP_TICKS - 1);
        }
        spent += measure_now() - start;
    }
    return spent / (STARTS * TICKS);
}

/// Returns the length of all the paths, or 0 if one enters a square tile.
static double distance_run(const Running *running)
{
    const Terrain *terrain = &running->workload->terrain;
    double distance = 0;
    for (int i = 0; i < STARTS; i++) {
        for (int tick = 1; tick < TICKS; tick++) {
            const PeerPoint at = running->path[i][tick];
            const PeerPoint last = running->path[i][tick - 1];
            if (terrain->shapes[terrain_tile(terrain, (Cell){real_floor(at.x), real_floor(at.y)})]
                    .is_square) {
                return 0;
            }
            distance += hypot(at.x - last.x, at.y - last.y);
        }
    }
    return distance;
}

void measure_moves(const Workload *workload, Figures *figures)
{
    const Tuning tuning = edition_numbered(EDITION_NEWEST)->tuning;
    const PeerBody settings = {{PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2},
                               tuning.gravity,
                               tuning.max_fall_speed,
                               tuning.jump_speed};
    OwnBody own = {.space = {.terrain = &workload->terrain}, .settings = settings};
    const BodyPeer own_method = {.place = own_place, .step = own_step};
    Running *runs = memory_alloc(2, sizeof *runs);
    runs[0] = (Running){&own_method, &own, workload, .speed = tuning.run_speed};
    runs[1] = (Running){&BOX2D_BODY, BOX2D_BODY.create(&workload->map, &settings), workload,
                        .speed = tuning.run_speed};

    const Contender contenders[] = {{run_body, &runs[0], &figures->us[CASE_MOVE][METHOD_FANLIGHT]},
                                    {run_body, &runs[1], &figures->us[CASE_MOVE][METHOD_BOX2D]}};
    measure_in_turn(contenders, COUNT_OF(contenders));
    // The paths part at the first corner that the two round differently, but stay alike in bulk.
    const double ratio = distance_run(&runs[0]) / distance_run(&runs[1]);
    measure_expect(figures, ratio > 0.75 && ratio < 1.33, "the two bodies do not run alike");
    BOX2D_BODY.destroy(runs[1].peer);
    free(runs);
}
