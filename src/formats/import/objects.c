#include "formats/import/objects.h"

#include <stdlib.h>
#include <string.h>

#include "formats/import/fields.h"
#include "formats/import/names.h"
#include "formats/import/room.h"
#include "game/entities/platform.h"
#include "game/entity.h"

enum {
    SEARCH_BUDGET = 100000000, ///< Cells, so that many objects deep in rock cannot take long.
};

/// A marker tile or an entity. One that the game does not know has no name.
typedef struct Role {
    const char *name;
    Tile marker;
    const EntityType *type;
    bool is_loose; ///< Only the core of the object's name says so.
} Role;

typedef enum Turn {
    TURN_STARTS,
    TURN_LOOSE_STARTS,
    TURN_REST,
} Turn;

typedef struct Placer {
    const Draft *draft;
    Level *level;
    Cell corner;
    Role *roles; ///< Indexed like the draft's objects.
    int64_t budget;
    bool has_start;
    Tally placed, unknown_properties;
} Placer;

static Role role_named(const char *name)
{
    if (name[0] == '\0') {
        return (Role){0};
    }
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (names_match(name, ENTITY_TYPES[i]->name)) {
            return (Role){ENTITY_TYPES[i]->name, .type = ENTITY_TYPES[i]};
        }
    }
    const Tile marker = names_marker(name);
    return (Role){marker != TILE_OPEN ? TILES[marker].name : NULL, .marker = marker};
}

static Role role_of(const DraftObject *object)
{
    if (object->is_terrain) {
        return (Role){0};
    }
    const char *const names[] = {object->class_name, object->name};
    Role role = {0};
    for (int i = 0; i < COUNT_OF(names) && role.name == NULL; i++) {
        role = role_named(names[i]);
    }
    if (role.name == NULL) {
        // An enemy named "Spawn 1" is no start, so a class that says anything has the last word.
        const ShortText core = names_core(object->class_name);
        role = role_named(core.chars[0] != '\0' ? core.chars : names_core(object->name).chars);
        role.is_loose = true;
    }
    return role;
}

bool objects_is_placed(const DraftObject *object)
{
    return role_of(object).name != NULL;
}

bool objects_is_more_than_a_shape(const DraftObject *object)
{
    const Role role = role_of(object);
    if (role.type == &ENTITY_PLATFORM) {
        return properties_get(&object->properties, "dx") != NULL ||
               properties_get(&object->properties, "dy") != NULL;
    }
    return role.name != NULL;
}

static void leave_out(const Placer *placer, const char *name, Cell cell, const char *reason)
{
    report_warning(placer->draft->report, placer->draft->file,
                   "the %s at x %d, y %d is left out: %s", name, cell.x, cell.y, reason);
}

/// An entity replaces no tile, so it can share a marker's cell.
static bool has_room(Tile tile, Role role)
{
    return tile == TILE_OPEN || (role.type != NULL && tile >= TILE_START && tile <= TILE_CRYSTAL);
}

/// Moves `cell`, which holds `centre`, to where there is room, or says why it cannot.
static bool find_room(Placer *placer, Role role, Vec2 centre, Cell *cell)
{
    const Level *level = placer->level;
    const Cell wanted = *cell;
    const int overshoot = int_max(int_max(-wanted.x, wanted.x - level->width + 1),
                                  int_max(-wanted.y, wanted.y - level->height + 1));
    if (overshoot <= 0 && has_room(*level_tile(level, wanted), role)) {
        return true;
    }
    if (overshoot > 1 && role.marker != TILE_START) {
        leave_out(placer, role.name, wanted, "it is outside the map");
        return false;
    }
    if (!room_nearest_open(level, centre, &placer->budget, cell)) {
        leave_out(placer, role.name, wanted, "no open cell was found for it");
        return false;
    }
    report_warning(placer->draft->report, placer->draft->file,
                   "the %s at x %d, y %d is not in an open cell (%s), and moves to x %d, y %d",
                   role.name, wanted.x, wanted.y,
                   overshoot > 0 ? "outside the map" : TILES[*level_tile(level, wanted)].name,
                   cell->x, cell->y);
    return true;
}

static void add_entity(Placer *placer, const DraftObject *object, EntitySpec spec)
{
    TextBuffer problem = {0};
    if (placer->level->entities.count == LEVEL_MAX_ENTITIES) {
        text_append(&problem, "there are more entities than the limit of %d", LEVEL_MAX_ENTITIES);
    } else if (fields_import_entity(&object->properties, &spec, &placer->unknown_properties,
                                    &problem)) {
        ARRAY_PUSH(placer->level->entities, spec);
    }
    if (problem.count > 0) {
        leave_out(placer, spec.type->name, spec.cell, problem.items);
    }
    free(problem.items);
}

static void place(Placer *placer, const DraftObject *object, Role role)
{
    const Vec2 centre = vec2_sub(box_centre(object->box), vec2(placer->corner.x, placer->corner.y));
    Cell cell = draft_cell_at(centre);
    if (role.marker == TILE_START && placer->has_start) {
        leave_out(placer, role.name, cell, "a map has one start, and another is used");
        return;
    }
    if (!find_room(placer, role, centre, &cell)) {
        return;
    }
    if (role.type != NULL) {
        add_entity(placer, object, entity_spec(role.type, cell));
    } else {
        *level_tile(placer->level, cell) = role.marker;
        placer->has_start |= role.marker == TILE_START;
        tally_add(&placer->placed, role.name);
    }
}

/// Starts go first, so that no other marker takes their cell, and "Player" wins over "Spawn 1".
static Turn turn_of(Role role)
{
    if (role.marker != TILE_START) {
        return TURN_REST;
    }
    return role.is_loose ? TURN_LOOSE_STARTS : TURN_STARTS;
}

static void place_all(Placer *placer)
{
    for (Turn turn = TURN_STARTS; turn <= TURN_REST; turn++) {
        for (int i = 0; i < placer->draft->objects.count; i++) {
            const Role role = placer->roles[i];
            if (role.name != NULL && turn_of(role) == turn) {
                place(placer, &placer->draft->objects.items[i], role);
            }
        }
    }
}

static bool pick_start(const Placer *placer)
{
    const Draft *draft = placer->draft;
    Cell cell = {0};
    if (!room_place_to_stand(placer->level, &cell)) {
        report_error(draft->report, draft->file, "there is no open cell for the player's start");
        return false;
    }
    *level_tile(placer->level, cell) = TILE_START;
    report_warning(draft->report, draft->file,
                   "no object is named player, start or spawn, so the start is put at x %d, y %d",
                   cell.x, cell.y);
    return true;
}

/// Returns whether it dropped any, which may spoil others: a door needs its lamp.
static bool drop_invalid_entities(const Placer *placer)
{
    Level *level = placer->level;
    const int count = level->entities.count;
    for (int i = 0; i < level->entities.count;) {
        EntitySpec *spec = &level->entities.items[i];
        const char *problem = spec->type->check != NULL ? spec->type->check(spec, level) : NULL;
        if (problem == NULL) {
            i++;
            continue;
        }
        TextBuffer reason = {0};
        text_append(&reason, "it %s", problem);
        leave_out(placer, spec->type->name, spec->cell, reason.items);
        free(reason.items);
        free(spec->text);
        level->entities.count--;
        memmove(spec, spec + 1, (size_t)(level->entities.count - i) * sizeof *spec);
    }
    return level->entities.count < count;
}

static void note_outcome(Placer *placer)
{
    const Draft *draft = placer->draft;
    Tally unknown = {0};
    for (int i = 0; i < draft->objects.count; i++) {
        const DraftObject *object = &draft->objects.items[i];
        if (!object->is_terrain && placer->roles[i].name == NULL) {
            tally_add(&unknown, object->class_name[0] != '\0' ? object->class_name : object->name);
        }
    }
    for (int i = 0; i < placer->level->entities.count; i++) {
        tally_add(&placer->placed, placer->level->entities.items[i].type->name);
    }
    if (placer->placed.total > 0) {
        report_note(draft->report, draft->file, "placed %d object%s: %s", placer->placed.total,
                    tally_plural(placer->placed.total), tally_text(&placer->placed).chars);
    }
    if (unknown.total > 0) {
        report_note(draft->report, draft->file,
                    "left out %d object%s that the game does not know: %s", unknown.total,
                    tally_plural(unknown.total), tally_text(&unknown).chars);
    }
    if (placer->unknown_properties.total > 0) {
        report_warning(draft->report, draft->file,
                       "left out %d of the entities' properties, which they do not have here: %s",
                       placer->unknown_properties.total,
                       tally_text(&placer->unknown_properties).chars);
    }
}

bool objects_place(const Draft *draft, Level *level, Cell corner)
{
    Placer placer = {draft, level, corner, .budget = SEARCH_BUDGET};
    placer.roles = memory_alloc((size_t)draft->objects.count + 1, sizeof *placer.roles);
    for (int i = 0; i < draft->objects.count; i++) {
        placer.roles[i] = role_of(&draft->objects.items[i]);
    }
    place_all(&placer);
    const bool has_start = placer.has_start || pick_start(&placer);
    if (has_start) {
        while (drop_invalid_entities(&placer)) {
        }
        note_outcome(&placer);
    }
    free(placer.roles);
    return has_start;
}
