// Puts a draft's objects into the level, as markers, spikes and entities.
#include <stdlib.h>
#include <string.h>

#include "formats/import/import.h"
#include "formats/import/names.h"
#include "game/entity.h"

enum {
    MAX_GOAL_CANDIDATES = 5,
    SEARCH_BUDGET = 100000000, ///< Cells, so that many objects deep in rock cannot take long.
};

// What each object stands for.

/// A marker tile, spikes or an entity. An object that the game does not know has a role with no
/// name.
typedef struct Role {
    const char *name;
    Tile marker;
    const EntityType *type;
    bool is_loose; ///< It matched only after names_core had trimmed the name.
} Role;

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
    const Tile marker = names_terrain(name) == TILE_SPIKES ? TILE_SPIKES : names_marker(name);
    return (Role){marker != TILE_OPEN ? TILES[marker].name : NULL, .marker = marker};
}

static Role role_of(const DraftObject *object)
{
    if (object->is_terrain || object->is_backdrop) {
        return (Role){0};
    }
    const char *const names[] = {object->class_name, object->name};
    Role role = {0};
    for (int i = 0; i < COUNT_OF(names) && role.name == NULL; i++) {
        role = role_named(names[i]);
    }
    if (role.name == NULL) {
        // An enemy named "Spawn 1" is no start, so the name is tried only if there is no class.
        const ShortText core = names_core(object->class_name);
        role = role_named(core.chars[0] != '\0' ? core.chars : names_core(object->name).chars);
        role.is_loose = true;
    }
    // An enemy may be lethal too, so only an object with no name or class is made spikes by
    // its properties or its layer.
    if (object->class_name[0] == '\0' && object->name[0] == '\0' &&
        properties_terrain(&object->properties, object->layer) == TILE_SPIKES) {
        role = role_named(TILES[TILE_SPIKES].name);
    }
    return role;
}

/// A door, a platform and spikes take their size from the object. All else is one cell.
static CellRange cells_of(const DraftObject *object, Role role)
{
    const DraftPatch *shape = &object->shape;
    if (role.marker == TILE_SPIKES && shape->cells != NULL) {
        return (CellRange){
            shape->corner,
            {shape->corner.x + shape->width - 1, shape->corner.y + shape->height - 1}};
    }
    if (role.marker == TILE_SPIKES) {
        return draft_cells_within(object->box);
    }
    if ((role.type == &ENTITY_DOOR || role.type == &ENTITY_PLATFORM) &&
        fmod(object->turn, 90) == 0) {
        return draft_cells_like(object->box);
    }
    const Cell cell = draft_cell_at(box_centre(object->box));
    return (CellRange){cell, cell};
}

CellRange objects_cells(const DraftObject *object)
{
    const Role role = role_of(object);
    return role.name != NULL ? cells_of(object, role) : DRAFT_NO_CELLS;
}

bool objects_is_more_than_a_shape(const DraftObject *object)
{
    const Role role = role_of(object);
    if (role.type == &ENTITY_PLATFORM) {
        return properties_get(&object->properties, "dx") != NULL ||
               properties_get(&object->properties, "dy") != NULL;
    }
    return role.name != NULL && role.marker != TILE_SPIKES;
}

bool objects_is_spikes(const DraftObject *object)
{
    return role_of(object).marker == TILE_SPIKES;
}

// Finding open cells.

typedef struct Search {
    const Level *level;
    Vec2 point;
    Cell best;
    double distance;
} Search;

static void try_cell(Search *search, Cell cell)
{
    const Level *level = search->level;
    if (!level_contains(level, cell) || *level_tile(level, cell) != TILE_OPEN) {
        return;
    }
    const double distance = vec2_distance(cell_centre(cell), search->point);
    if (distance < search->distance || (distance == search->distance && cell.y < search->best.y)) {
        search->best = cell;
        search->distance = distance;
    }
}

/// Finds the open cell whose centre is nearest to `point`, and of equals the highest. Each cell
/// that it looks at comes off `budget`, and it does not start once that is spent.
static bool find_nearest_open(const Level *level, Vec2 point, int64_t *budget, Cell *cell)
{
    point = vec2(real_clamp(point.x, 0, level->width), real_clamp(point.y, 0, level->height));
    const Cell middle = {real_floor(point.x), real_floor(point.y)};
    Search search = {level, point, .distance = INFINITY};
    // Search in square rings around the point's cell. No centre in a ring is nearer than its number
    // less a half, which says when to stop. Between its top and bottom rows a ring has two cells.
    const int last_ring = *budget > 0 ? int_max(level->width, level->height) : -1;
    for (int ring = 0; ring <= last_ring && ring - 0.5 <= search.distance; ring++) {
        const int bottom = int_min(middle.y + ring, level->height - 1);
        for (int y = int_max(middle.y - ring, 0); y <= bottom; y++) {
            const int step = y == middle.y - ring || y == middle.y + ring ? 1 : 2 * ring;
            for (int x = middle.x - ring; x <= middle.x + ring; x += step, --*budget) {
                try_cell(&search, (Cell){x, y});
            }
        }
    }
    *cell = search.best;
    return isfinite(search.distance);
}

static bool has_floor(const Level *level, Cell cell)
{
    if (*level_tile(level, cell) != TILE_OPEN || cell.y + 1 == level->height) {
        return false;
    }
    return tile_bears_weight(*level_tile(level, (Cell){cell.x, cell.y + 1}));
}

/// Finds the left end of the longest stretch of floor, or else any open cell.
static bool find_place_to_stand(const Level *level, Cell *cell)
{
    int longest = 0;
    for (int y = level->height - 1; y >= 0; y--) {
        for (int x = 0, length = 0; x < level->width; x++) {
            length = has_floor(level, (Cell){x, y}) ? length + 1 : 0;
            if (length > longest) {
                longest = length;
                *cell = (Cell){x + 1 - length, y};
            }
        }
    }
    // The rock outside the map is a floor too.
    int64_t budget = 1;
    return longest > 0 || find_nearest_open(level, vec2(0, level->height), &budget, cell);
}

// Placing the objects.

typedef struct Placer {
    const Draft *draft;
    Level *level;
    Cell corner;
    Role *roles; ///< Indexed like the draft's objects.
    int64_t budget;
    bool has_start, has_goal;
    Tally placed, unknown_properties;
} Placer;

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
    if (!find_nearest_open(level, centre, &placer->budget, cell)) {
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

static void warn_of_entity(const Placer *placer, const EntitySpec *spec, const char *text)
{
    report_warning(placer->draft->report, placer->draft->file, "the %s at x %d, y %d %s",
                   spec->type->name, spec->cell.x, spec->cell.y, text);
}

/// Makes the entity look as the object does in its editor, where it covers `size` cells. Returns
/// false if it cannot, and `problem` says why.
static bool shape_entity(const Placer *placer, const DraftObject *object, Cell size,
                         EntitySpec *spec, TextBuffer *problem)
{
    fields_turn_entity(spec, object->is_mirrored, object->turn);
    const bool is_door = spec->type == &ENTITY_DOOR;
    if ((is_door || spec->type == &ENTITY_PLATFORM) && fmod(object->turn, 90) != 0) {
        warn_of_entity(placer, spec, "cannot lean, so its turn and its size are left out");
    }
    if (spec->type == &ENTITY_PLATFORM && size.y > 1) {
        warn_of_entity(placer, spec, "is half a tile thick, and lies along the top of its box");
    }
    // An object that was never resized covers one cell, so then its properties give the size.
    if (size.x == 1 && size.y == 1) {
        return true;
    }
    bool overrules = false;
    const bool is_valid = fields_size_entity(spec, "width", size.x, &overrules, problem) &&
                          fields_size_entity(spec, "height", size.y, &overrules, problem);
    if (is_valid && overrules) {
        warn_of_entity(placer, spec, "has the size that is drawn, not that of its properties");
    }
    return is_valid;
}

static void add_entity(Placer *placer, const DraftObject *object, Cell size, EntitySpec spec)
{
    TextBuffer problem = {0};
    if (placer->level->entities.count == LEVEL_MAX_ENTITIES) {
        text_append(&problem, "there are more entities than the limit of %d", LEVEL_MAX_ENTITIES);
    } else if (fields_import_entity(&object->properties, &spec, &placer->unknown_properties,
                                    &problem) &&
               shape_entity(placer, object, size, &spec, &problem)) {
        ARRAY_PUSH(placer->level->entities, spec);
    }
    if (problem.count > 0) {
        leave_out(placer, spec.type->name, spec.cell, problem.items);
        free(spec.text);
    }
    free(problem.items);
}

/// `cells` are the object's, in the level. Only the open ones get spikes.
static void lay_spikes(Placer *placer, const DraftObject *object, CellRange cells)
{
    const Level *level = placer->level;
    const char *name = TILES[TILE_SPIKES].name;
    const CellRange inside =
        draft_cells_overlap(cells, (CellRange){{0, 0}, {level->width - 1, level->height - 1}});
    const DraftPatch *shape = &object->shape;
    if (placer->budget <= 0) {
        leave_out(placer, "patch of spikes", cells.min, "the objects cover too many cells");
        return;
    }
    bool is_laid = false;
    for (int y = inside.min.y; y <= inside.max.y; y++) {
        for (int x = inside.min.x; x <= inside.max.x; x++, placer->budget--) {
            Tile *tile = level_tile(level, (Cell){x, y});
            const bool is_covered =
                shape->cells == NULL ||
                shape->cells[(y - cells.min.y) * shape->width + x - cells.min.x] != TILE_OPEN;
            if (is_covered && (*tile == TILE_OPEN || *tile == TILE_SPIKES)) {
                *tile = TILE_SPIKES;
                is_laid = true;
            }
        }
    }
    if (is_laid) {
        tally_add(&placer->placed, name);
    } else {
        leave_out(placer, "patch of spikes", cells.min, "it covers no open cell");
    }
}

static Cell in_level(const Placer *placer, Cell cell)
{
    return (Cell){cell.x - placer->corner.x, cell.y - placer->corner.y};
}

static void place(Placer *placer, const DraftObject *object, Role role)
{
    const CellRange cells = cells_of(object, role);
    Cell cell = in_level(placer, cells.min);
    if (role.marker == TILE_SPIKES) {
        lay_spikes(placer, object, (CellRange){cell, in_level(placer, cells.max)});
        return;
    }
    if (role.marker == TILE_START && placer->has_start) {
        leave_out(placer, role.name, cell, "a map has one start, and another is used");
        return;
    }
    const Vec2 centre = vec2_sub(box_centre(object->box), vec2(placer->corner.x, placer->corner.y));
    if (!find_room(placer, role, cell_equals(cells.min, cells.max) ? centre : cell_centre(cell),
                   &cell)) {
        return;
    }
    if (role.type != NULL) {
        add_entity(placer, object, draft_cells_size(cells), entity_spec(role.type, cell));
    } else {
        *level_tile(placer->level, cell) = role.marker;
        placer->has_start |= role.marker == TILE_START;
        placer->has_goal |= role.marker == TILE_GOAL;
        tally_add(&placer->placed, role.name);
    }
}

/// The objects are placed in passes. Starts go first, so that no other marker takes their cell, and
/// "Player" wins over "Spawn 1". Spikes go last, and so push nothing aside.
typedef enum Pass {
    PASS_STARTS,
    PASS_LOOSE_STARTS,
    PASS_REST,
    PASS_SPIKES,
} Pass;

static Pass pass_of(Role role)
{
    if (role.marker != TILE_START) {
        return role.marker == TILE_SPIKES ? PASS_SPIKES : PASS_REST;
    }
    return role.is_loose ? PASS_LOOSE_STARTS : PASS_STARTS;
}

static void place_all(Placer *placer)
{
    for (Pass pass = PASS_STARTS; pass <= PASS_SPIKES; pass++) {
        for (int i = 0; i < placer->draft->objects.count; i++) {
            const Role role = placer->roles[i];
            if (role.name != NULL && pass_of(role) == pass) {
                place(placer, &placer->draft->objects.items[i], role);
            }
        }
    }
}

static bool pick_start(const Placer *placer)
{
    const Draft *draft = placer->draft;
    Cell cell = {0};
    if (!find_place_to_stand(placer->level, &cell)) {
        report_error(draft->report, draft->file, "there is no open cell for the player's start");
        return false;
    }
    *level_tile(placer->level, cell) = TILE_START;
    report_warning(
        draft->report, draft->file,
        "no object is named player, hero, start or spawn, so the start is put at x %d, y %d",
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
        char *reason = text_format("it %s", problem);
        leave_out(placer, spec->type->name, spec->cell, reason);
        free(reason);
        free(spec->text);
        level->entities.count--;
        memmove(spec, spec + 1, (size_t)(level->entities.count - i) * sizeof *spec);
    }
    return level->entities.count < count;
}

// Saying what was placed, and what was left out.

/// What messages call an object. It may be empty.
static const char *label_of(const DraftObject *object)
{
    return object->class_name[0] != '\0' ? object->class_name : object->name;
}

static bool is_unknown(const Placer *placer, int index)
{
    const DraftObject *object = &placer->draft->objects.items[index];
    return !object->is_terrain && !object->is_backdrop && placer->roles[index].name == NULL;
}

/// Returns whichever of its name, class and layer hints that the object is a way out, or NULL.
static const char *goal_hint(const DraftObject *object)
{
    const char *const names[] = {object->name, object->class_name, object->layer};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] != NULL && names_hint_at_goal(names[i])) {
            return names[i];
        }
    }
    return NULL;
}

/// Lists the objects that might be meant as the goal: those with a hint in a name, or if `unknown`
/// is given, those that it has once, as most levels have one exit.
static void list_goal_candidates(const Placer *placer, const Tally *unknown, TextBuffer *list)
{
    // In other games a door is a way out. Here one without a lamp has just been left out.
    const bool has_doors = tally_count(&placer->placed, ENTITY_DOOR.name) > 0;
    int count = 0;
    for (int i = 0; i < placer->draft->objects.count; i++) {
        const DraftObject *object = &placer->draft->objects.items[i];
        const bool is_lost_door = placer->roles[i].type == &ENTITY_DOOR && !has_doors;
        const char *name = is_unknown(placer, i) || is_lost_door ? goal_hint(object) : NULL;
        if (unknown != NULL && is_unknown(placer, i) &&
            tally_count(unknown, label_of(object)) == 1) {
            name = label_of(object);
        }
        if (name != NULL && name[0] != '\0' && count++ < MAX_GOAL_CANDIDATES) {
            const Cell cell = in_level(placer, draft_cell_at(box_centre(object->box)));
            text_append(list, "%s%s at x %d, y %d", count > 1 ? "; " : "", text_quoted(name).chars,
                        cell.x, cell.y);
        }
    }
    if (count > MAX_GOAL_CANDIDATES) {
        text_append(list, "; and %d more", count - MAX_GOAL_CANDIDATES);
    }
}

static void report_no_goal(const Placer *placer, const Tally *unknown)
{
    static const char ADVICE[] = "the map has no goal; name an object goal, exit, finish or end";
    const Draft *draft = placer->draft;
    TextBuffer list = {0};
    list_goal_candidates(placer, NULL, &list);
    if (list.count == 0) {
        list_goal_candidates(placer, unknown, &list);
    }
    if (list.count > 0) {
        report_warning(draft->report, draft->file, "%s. It might be %s", ADVICE, list.items);
    } else {
        report_note(draft->report, draft->file, "%s", ADVICE);
    }
    free(list.items);
}

static void note_outcome(Placer *placer)
{
    const Draft *draft = placer->draft;
    Tally unknown = {0};
    Tally backdrop = {0};
    for (int i = 0; i < draft->objects.count; i++) {
        const DraftObject *object = &draft->objects.items[i];
        if (is_unknown(placer, i)) {
            tally_add(&unknown, label_of(object));
        } else if (object->is_backdrop && !object->is_terrain) {
            tally_add(&backdrop, label_of(object));
        }
    }
    for (int i = 0; i < placer->level->entities.count; i++) {
        tally_add(&placer->placed, placer->level->entities.items[i].type->name);
    }
    import_note_tally(draft, &placer->placed, "placed", "object", "");
    import_note_tally(draft, &unknown, "left out", "object", " that the game does not know");
    import_note_tally(draft, &backdrop, "left out", "object", " on layers with parallax");
    if (!placer->has_goal) {
        report_no_goal(placer, &unknown);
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
            // Check the rest again.
        }
        note_outcome(&placer);
    }
    free(placer.roles);
    return has_start;
}
