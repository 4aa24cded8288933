#include "formats/ghost.h"

#include <stdlib.h>

#include "formats/json.h"

enum {
    MAX_STEPS = 2 * TERRAIN_MAX_SIDE * GHOST_STEPS_PER_TILE, ///< In one move.
};

/// Stands in the file for the state of a pose that is not visible.
static const char HIDDEN[] = "hidden";

Ghost ghost_begin(void)
{
    Ghost ghost = {0};
    ARRAY_RESERVE(ghost.poses, GHOST_MAX_TICKS);
    return ghost;
}

void ghost_destroy(Ghost *ghost)
{
    free(ghost->poses.items);
    *ghost = (Ghost){0};
}

GhostSample ghost_pose(const Ghost *ghost, int tick)
{
    if (ghost->poses.count == 0) {
        return (GhostSample){.facing = 1};
    }
    GhostSample pose = ghost->poses.items[int_clamp(tick, 1, ghost->poses.count) - 1];
    pose.visible &= tick <= ghost->poses.count;
    return pose;
}

static void add_pose(Ghost *ghost, GhostSample pose)
{
    const GhostSample last = ghost_pose(ghost, ghost->poses.count);
    pose.state_ticks = last.visible && last.state == pose.state ? last.state_ticks + 1 : 0;
    ARRAY_PUSH(ghost->poses, pose);
}

static int steps_of(double tiles)
{
    return real_floor(tiles * GHOST_STEPS_PER_TILE + 0.5);
}

static Vec2 tiles_of(int x, int y)
{
    return vec2_scale(vec2(x, y), 1.0 / GHOST_STEPS_PER_TILE);
}

void ghost_record(Ghost *ghost, const Game *game, int tick)
{
    const Player *player = &game->player;
    const Vec2 position = player->body.position;
    const GhostSample pose = {
        .position = tiles_of(steps_of(position.x), steps_of(position.y)),
        .state = player->state,
        .facing = player->facing,
        .visible = game->dead_ticks == 0,
    };
    ghost->poses.count = int_clamp(tick - 1, 0, ghost->poses.count);
    while (ghost->poses.count < int_min(tick, GHOST_MAX_TICKS)) {
        add_pose(ghost, pose);
    }
}

/// A state that the rules no longer have still shows, as a fall.
static PlayerState state_named(const char *name)
{
    for (PlayerState state = 0; state < PLAYER_STATE_COUNT; state++) {
        if (text_compare_words(name, player_state_name(state)) == 0) {
            return state;
        }
    }
    return PLAYER_AIR;
}

/// Adds a pose like `pose` for each pair of numbers.
static void read_moves(Json *json, const JsonValue *moves, GhostSample pose, Ghost *ghost)
{
    for (const JsonValue *x = moves->child; x != NULL; x = x->next->next) {
        if (x->next == NULL) {
            json_error(json, x, "moves must come in pairs");
            return;
        }
        if (ghost->poses.count == GHOST_MAX_TICKS) {
            json_error(json, x, "the ghost is longer than the limit of %d ticks", GHOST_MAX_TICKS);
            return;
        }
        int right = 0;
        int down = 0;
        json_int(json, x, "a move", -MAX_STEPS, MAX_STEPS, &right);
        json_int(json, x->next, "a move", -MAX_STEPS, MAX_STEPS, &down);
        const Vec2 last = ghost_pose(ghost, ghost->poses.count).position;
        pose.position = vec2_add(last, tiles_of(right, down));
        add_pose(ghost, pose);
    }
}

static void read_span(Json *json, const JsonValue *span, Ghost *ghost)
{
    static const char *const KEYS[] = {"state", "faces_left", "moves"};
    json_check_keys(json, span, KEYS, COUNT_OF(KEYS));
    bool faces_left = false;
    json_flag(json, span, "faces_left", &faces_left);
    const char *state = json_string(json, json_require(json, span, "state"), "state");
    const JsonValue *moves = json_list(json, json_require(json, span, "moves"), "moves");
    if (state != NULL && moves != NULL) {
        const GhostSample pose = {.state = state_named(state),
                                  .facing = faces_left ? -1 : 1,
                                  .visible = text_compare_words(state, HIDDEN) != 0};
        read_moves(json, moves, pose, ghost);
    }
}

static void read_ghost(Json *json, const JsonValue *root, void *result)
{
    static const char *const KEYS[] = {"version", "spans"};
    json_check_keys(json, root, KEYS, COUNT_OF(KEYS));
    JSON_FOR_EACH (span, json_list(json, json_require(json, root, "spans"), "spans")) {
        read_span(json, json_object(json, span, "a span"), result);
    }
}

SaveStatus ghost_load(Ghost *ghost, const char *path, Report *report)
{
    static const SaveReader READER = {"a ghost", GHOST_VERSION, read_ghost};
    Ghost loaded = {0};
    const SaveStatus status = save_file_load(&READER, &loaded, path, report);
    if (status == SAVE_LOADED) {
        ghost_destroy(ghost);
        *ghost = loaded;
    } else {
        ghost_destroy(&loaded);
    }
    return status;
}

static bool look_alike(const GhostSample *a, const GhostSample *b)
{
    return a->state == b->state && a->facing == b->facing && a->visible == b->visible;
}

/// Writes the poses from `first` on that differ only in position, and returns the index after them.
static int write_span(TextBuffer *text, const Ghost *ghost, int first)
{
    const GhostSample *poses = ghost->poses.items;
    text_append(text, "{\"state\": \"%s\", \"faces_left\": %s, \"moves\": [",
                poses[first].visible ? player_state_name(poses[first].state) : HIDDEN,
                json_bool_text(poses[first].facing < 0));
    int index = first;
    for (; index < ghost->poses.count && look_alike(&poses[first], &poses[index]); index++) {
        const Vec2 last = index > 0 ? poses[index - 1].position : vec2(0, 0);
        const Vec2 move = vec2_sub(poses[index].position, last);
        text_append(text, "%s%d,%d", index > first ? "," : "", steps_of(move.x), steps_of(move.y));
    }
    text_append(text, "]}");
    return index;
}

bool ghost_save(const Ghost *ghost, const char *path, Report *report)
{
    TextBuffer text = {0};
    text_append(&text, "{\n  \"version\": %d,\n  \"spans\": [", GHOST_VERSION);
    for (int index = 0; index < ghost->poses.count;) {
        text_append(&text, "%s\n    ", index > 0 ? "," : "");
        index = write_span(&text, ghost, index);
    }
    text_append(&text, "\n  ]\n}\n");
    return json_save(text, path, report);
}
