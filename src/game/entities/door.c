#include "game/entities/door.h"

#include "game/entities/lamp.h"
#include "game/game.h"

enum {
    SLIDE_TICKS = 32,
};

static const Field FIELDS[] = {
    WHOLE_SETTING(DOOR_GROUP, "group", 1, 1, 99, "It opens when all lamps of this group burn"),
    WHOLE_SETTING(DOOR_WIDTH, "width", 1, 1, 32, "Tiles from its own to the right"),
    WHOLE_SETTING(DOOR_HEIGHT, "height", 3, 1, 32, "Tiles from its own downward"),
};

Box door_frame(const EntitySpec *spec)
{
    const Vec2 corner = cell_box(spec->cell).min;
    return (Box){corner,
                 vec2_add(corner, vec2(spec->settings[DOOR_WIDTH], spec->settings[DOOR_HEIGHT]))};
}

static const char *door_check(const EntitySpec *spec, const Level *level)
{
    for (int i = 0; i < level->entities.count; i++) {
        if (lamp_is_in_group(&level->entities.items[i], spec->settings[DOOR_GROUP])) {
            return entity_check_clear_of_start(door_frame(spec), level);
        }
    }
    return "has no lamp in its group, so it could never open";
}

static void place(Entity *door, const EntitySpec *spec)
{
    const Box frame = door_frame(spec);
    Vec2 half_size = box_half_size(frame);
    *(half_size.x > half_size.y ? &half_size.x : &half_size.y) *=
        1 - (double)door->age / SLIDE_TICKS;
    door->body.half_size = half_size;
    door->body.position = vec2_add(frame.min, half_size);
}

static void door_start(Entity *door, const EntitySpec *spec, Game *game)
{
    (void)game;
    door->age = door->done ? SLIDE_TICKS : 0;
    place(door, spec);
}

static void door_step(Entity *door, const EntitySpec *spec, Game *game)
{
    if (door->done && door->age < SLIDE_TICKS) {
        if (door->age++ == 0) {
            game_report(game, EVENT_DOOR, door->body.position);
        }
        place(door, spec);
    }
}

const EntityType ENTITY_DOOR = {
    .name = "door",
    .help = "Opens for good when all its lamps burn together",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .is_solid = true,
    .check = door_check,
    .start = door_start,
    .step = door_step,
};
