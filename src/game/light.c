#include "game/light.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "game/game.h"

static bool is_opaque(const Mover *mover)
{
    return mover->tile == NULL || mover->tile->is_opaque;
}

static void add_walls(WallList *walls, const Mover *mover)
{
    const Material material = tile_def_reflects(mover->tile) ? MATERIAL_MIRROR : MATERIAL_MATTE;
    for (int side = 0; is_opaque(mover) && side < mover_side_count(mover); side++) {
        ARRAY_PUSH(*walls, (Wall){mover_side(mover, side), material});
    }
}

void light_list_walls(Game *game)
{
    game->walls.count = 0;
    for (int i = 0; i < game->movers.count; i++) {
        add_walls(&game->walls, &game->movers.items[i]);
    }
}

/// A wall does not stop light that starts on its own line. So if `origin` is on a side of the
/// mover, this returns the smallest step that takes it outside. Otherwise it returns zero.
static Vec2 step_off_border(const Mover *mover, Vec2 origin)
{
    Vec2 step = {0, 0};
    const bool is_near = mover_overlaps(mover, box_grown((Box){origin, origin}, FAN_ORIGIN_STEP));
    for (int i = 0; is_near && i < mover_side_count(mover); i++) {
        const Segment side = mover_side(mover, i);
        if (segment_distance(side, origin) < FAN_ORIGIN_STEP / 4) {
            step = vec2_scale(segment_normal(side), FAN_ORIGIN_STEP);
        }
    }
    return step;
}

/// Adds the whole unclipped cone, for a solver that must do without shadows. The fan keeps the
/// beams that it had, so it still breaks rock and meets mirrors.
static void add_plain_cone(Fan *fan)
{
    const FanQuery query = fan->query;
    const int count = 3; // Each slice must be under 180°.
    ARRAY_PUSH(fan->beams, (Beam){.origin = query.origin,
                                  .axis = {1, 0},
                                  .first_slice = fan->slices.count,
                                  .slice_count = count});
    for (int i = 0; i < count; i++) {
        const double from = query.aim + query.spread * ((double)i / count - 0.5);
        const double to = from + query.spread / count;
        ARRAY_PUSH(fan->slices, (Slice){.from = vec2_scale(trig_direction(from), query.range),
                                        .to = vec2_scale(trig_direction(to), query.range),
                                        .end = SLICE_ARC});
    }
}

static void clip(const Game *game, const WallList *walls, Fan *fan, FanQuery query)
{
    query.origin = fan_rounded_origin(query.origin);
    for (int i = 0; i < game->movers.count; i++) {
        const Mover *mover = &game->movers.items[i];
        if (is_opaque(mover)) {
            query.origin = vec2_add(query.origin, step_off_border(mover, query.origin));
        }
    }
    // A wall lets light pass from behind, but none comes out of the solid that the walls enclose.
    bool is_inside = false;
    for (int i = 0; i < game->movers.count; i++) {
        const Mover *mover = &game->movers.items[i];
        is_inside |= mover_overlaps(mover, (Box){query.origin, query.origin}) && is_opaque(mover);
    }
    if (is_inside) {
        fan_clear(fan, query);
    } else {
        fan_clip(fan, &(Occluders){&game->terrain, walls->items, walls->count}, query);
    }
    if (needs_have(game->level->withheld, NEED_SHADOWS)) {
        add_plain_cone(fan);
    }
}

void light_clip(const Game *game, Fan *fan, FanQuery query)
{
    clip(game, &game->walls, fan, query);
}

/// Whether `box` could hide any of a disc at the end of a straight line of `sight`.
static bool could_hide(Box box, Segment sight, double radius)
{
    const Box grown = box_grown(box, 2 * radius);
    const Vec2 half = box_half_size(grown);
    const Vec2 along = vec2_sub(sight.to, sight.from);
    const double across = vec2_cross(along, vec2_sub(vec2_add(grown.min, half), sight.from));
    return box_overlaps(grown, segment_box(sight)) &&
           fabs(across) <= fabs(along.x) * half.y + fabs(along.y) * half.x;
}

const Beam *light_look(Game *game, FanQuery query, Vec2 centre, double radius)
{
    // Cutting every view by every mover would make a crowded room crawl. Unless the light meets a
    // mirror, only the movers along the straight line matter.
    WallList *walls = &game->sight_walls;
    walls->count = 0;
    for (int i = 0; i < game->movers.count; i++) {
        const Mover *mover = &game->movers.items[i];
        if (could_hide(mover->box, (Segment){query.origin, centre}, radius) ||
            tile_def_reflects(mover->tile)) {
            add_walls(walls, mover);
        }
    }
    clip(game, walls, &game->sight, query);
    const Beam *beam = fan_beam_touching(&game->sight, centre, radius);
    const bool is_direct = beam != NULL && beam->bounces == 0;
    if (is_direct || game->sight.beams.count <= 1 || walls->count == game->walls.count) {
        return beam;
    }
    light_clip(game, &game->sight, query);
    return fan_beam_touching(&game->sight, centre, radius);
}

bool light_passes_cover(const Game *game, FanQuery query)
{
    const Vec2 offset = vec2_sub(game->player.body.position, query.origin);
    return needs_have(game->level->withheld, NEED_COVER) &&
           vec2_length(offset) <= query.range + PLAYER_RADIUS &&
           fabs(trig_turn(query.aim, trig_angle(offset))) <= query.spread / 2;
}
