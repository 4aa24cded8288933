// The door, a solid that shrinks into its frame as it opens.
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

bool door_is_opened_by(const EntitySpec *door, const EntitySpec *opener)
{
    const double group = door->settings[DOOR_GROUP];
    return lamp_is_in_group(opener, group) || eye_opens_group(opener, group);
}

static const char *door_check(const EntitySpec *spec, const Level *level)
{
    for (int i = 0; i < level->entities.count; i++) {
        if (door_is_opened_by(spec, &level->entities.items[i])) {
            return entity_check_clear_of_start(door_frame(spec), level);
        }
    }
    return "has no lamp in its group, nor an eye, so it could never open";
}

void door_unlock_group(Game *game, double group)
{
    for (int i = 0; i < game->entities.count; i++) {
        if (door_is_in_group(&game->level->entities.items[i], group)) {
            game->entities.items[i].door.is_unlocked = true;
        }
    }
}

Vec2 door_half_size(const Door *door, const EntitySpec *spec)
{
    Vec2 half_size = box_half_size(door_frame(spec));
    double *longer = half_size.x > half_size.y ? &half_size.x : &half_size.y;
    *longer *= 1 - door->slide_ticks / SLIDE_TICKS;
    return half_size;
}

bool door_is_opening(const Door *door)
{
    return door->is_unlocked && (door->slide_ticks < SLIDE_TICKS || !door->has_let_go);
}

static Mover door_place(const Entity *entity, const EntitySpec *spec)
{
    const Vec2 half_size = door_half_size(&entity->door, spec);
    return (Mover){.box = box_around(vec2_add(door_frame(spec).min, half_size), half_size)};
}

static void door_start(Entity *entity, const EntitySpec *spec, Game *game)
{
    (void)spec;
    (void)game;
    entity->door = (Door){.is_unlocked = entity->kept, .slide_ticks = entity->kept * SLIDE_TICKS};
}

static void door_step(Entity *entity, const EntitySpec *spec, Game *game)
{
    Door *door = &entity->door;
    if (door->is_unlocked && door->slide_ticks < SLIDE_TICKS) {
        if (door->slide_ticks == 0) {
            game_report(game, EVENT_DOOR, box_centre(door_frame(spec)));
        }
        door->slide_ticks++;
    }
    // Loose rock trembles first, so it starts to fall just as the door is out of its way.
    if (door->slide_ticks >= SLIDE_TICKS - ROCKFALL_TREMBLE_TICKS && !door->has_let_go) {
        door->has_let_go = true;
        rockfall_loosen_above(game, door_frame(spec));
    }
}

static int door_keep(const Entity *entity, const Game *game)
{
    (void)game;
    return entity->door.is_unlocked;
}

static Hash door_hash(Hash hash, const Entity *entity)
{
    const Door *door = &entity->door;
    return hash_real(HASH_INTS(hash, door->is_unlocked, door->has_let_go), door->slide_ticks);
}

static void door_interpolate(Entity *entity, const Entity *before, double lag)
{
    entity->door.slide_ticks = real_lerp(entity->door.slide_ticks, before->door.slide_ticks, lag);
}

const EntityType ENTITY_DOOR = {
    .name = "door",
    .help = "Opens for good when all its lamps burn together",
    .fields = FIELDS,
    .field_count = COUNT_OF(FIELDS),
    .turn = TURN_SOLID,
    .check = door_check,
    .start = door_start,
    .step = door_step,
    .place = door_place,
    .keep = door_keep,
    .hash = door_hash,
    .interpolate = door_interpolate,
};
