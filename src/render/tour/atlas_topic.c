// How the fan is painted from the atlas.
#include "render/tour/script.h"

enum {
    MAX_TRIANGLES_SHOWN = 3, ///< One by one, picked evenly from the mesh.
};

static const struct {
    const char *name;
    uint32_t colour;
} PARTS[FAN_PART_COUNT] = {
    [FAN_PART_LEFT_L] = {"left L", PINK},
    [FAN_PART_ARCH] = {"arch", GOLD},
    [FAN_PART_RIGHT_L] = {"right L", TEAL},
};

/// Where a point of the mesh lies in the atlas. The graphics card works this out for each pixel,
/// and cannot be asked, so this follows `main` in fan.frag and has its names.
static Vec2 atlas_place(const Tour *tour, FanPart part, Vec2 uv)
{
    enum {
        L_PLAIN_DEPTH = 8,
        TIP = 10,
        RIM = 3,
    };

    // The tip and the rim keep their size at any range, and the stretch between them shrinks.
    const Vec2 place = vec2_scale(uv, 1 / FAN_BORDER_TILES);
    const double radius = real_max(part == FAN_PART_ARCH ? vec2_length(place) : place.y, TINY);
    const double stretch = real_max(tour->query.range / FAN_BORDER_TILES - TIP - RIM, TINY);
    const double shrinkage = 1 - (ATLAS_RADIUS - TIP - RIM) / stretch;
    const double height = radius - shrinkage * real_clamp(radius - TIP, 0, stretch);
    if (part == FAN_PART_ARCH) {
        return vec2_add(vec2(ATLAS_MIDDLE, ATLAS_ARCH_BASE), vec2_scale(place, height / radius));
    }
    const double side = part == FAN_PART_LEFT_L ? -1 : 1;
    return vec2(ATLAS_MIDDLE + side * (ATLAS_L_WIDTH - real_min(place.x, L_PLAIN_DEPTH)),
                ATLAS_L_BASE - height);
}

/// Adds a triangle of the mesh to the map and to the atlas, where its sides may be bent.
static void add_triangle(Tour *tour, int index, double opacity, double width)
{
    enum {
        PIECES_PER_SIDE = 12
    };
    const FanVertex *vertices = &tour->mesh.vertices.items[3 * (ptrdiff_t)index];
    const FanPart part = (FanPart)vertices->part;
    const Colour fill = faded(PARTS[part].colour, 0.35 * opacity);
    const Colour line = faded(width > THIN ? WHITE : PARTS[part].colour, real_min(opacity, 1));
    Vec2 corners[3];
    Vec2 uvs[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = vec2_add(tour->query.origin, vec2(vertices[i].x, vertices[i].y));
        uvs[i] = vec2(vertices[i].u, vertices[i].v);
    }
    ARRAY_PUSH(tour->figures, triangle(corners[0], corners[1], corners[2], fill));
    const Vec2 hub =
        atlas_place(tour, part, vec2_lerp(uvs[0], vec2_lerp(uvs[1], uvs[2], 0.5), 0.67));
    for (int i = 0; i < 3; i++) {
        add_line(tour, (Segment){corners[i], corners[(i + 1) % 3]}, width, line);
        Vec2 from = atlas_place(tour, part, uvs[i]);
        for (int piece = 1; piece <= PIECES_PER_SIDE; piece++) {
            const double share = (double)piece / PIECES_PER_SIDE;
            const Vec2 to = atlas_place(tour, part, vec2_lerp(uvs[i], uvs[(i + 1) % 3], share));
            ARRAY_PUSH(tour->atlas_figures, triangle(hub, from, to, fill));
            ARRAY_PUSH(tour->atlas_figures, stroke(TOUR_LINE, (Segment){from, to}, width, line));
            from = to;
        }
    }
}

/// Adds the triangles of one part, or of all for FAN_PART_COUNT, and returns how many there are.
static int add_part(Tour *tour, FanPart part, double opacity)
{
    int count = 0;
    for (int i = 0; i < tour->mesh.vertices.count; i += 3) {
        if (part == FAN_PART_COUNT || (FanPart)tour->mesh.vertices.items[i].part == part) {
            add_triangle(tour, i / 3, opacity, THIN);
            count++;
        }
    }
    return count;
}

static void show_triangle(Tour *tour, int index)
{
    const FanVertex *vertices = &tour->mesh.vertices.items[3 * (ptrdiff_t)index];
    double reach = 0;
    for (int i = 0; i < 3; i++) {
        reach = real_max(reach, vec2_length(vec2(vertices[i].x, vertices[i].y)));
    }
    add_part(tour, FAN_PART_COUNT, 0.3);
    add_triangle(tour, index, 2.5, MEDIUM);
    const bool is_whole = reach > tour->query.range - FAN_MESH_CHORD_ERROR;
    say(tour, "Triangle %d of %d reaches %.1f of the range's %.1f tiles, so in the %s it %s.",
        index + 1, tour->mesh.vertices.count / 3, reach, tour->query.range,
        PARTS[vertices->part].name,
        is_whole ? "runs right out to the bright rim"
                 : "stops short of the rim: a wall cuts the picture off, and does not squeeze it");
}

void tour_explain_atlas(Tour *tour)
{
    static const char *const ways[FAN_PART_COUNT] = {
        [FAN_PART_LEFT_L] = "by distance from the fan's side and not by angle, so the border keeps "
                            "its width right down to the tip",
        [FAN_PART_ARCH] = "by radius and by half the angle from the aim, so that a half circle "
                          "serves a fan of up to 360°",
        [FAN_PART_RIGHT_L] = "as a rectangle too, and all that lies well in from the side reads "
                             "one plain column of it",
    };
    // The two Ls take 60° between them, so a narrow fan is widened to give the arch a share.
    FanQuery query = tour->query;
    query.spread = real_max(query.spread, 120);
    tour_frame_whole_fan(tour, query);
    fan_clip(&tour->fan, &(Occluders){.terrain = &tour->game->terrain}, query);
    fan_mesh_build(&tour->mesh, &tour->fan);
    const int count = tour->mesh.vertices.count / 3;
    if (next_step(tour)) {
        tour->paints_fan = true;
        say(tour, "One small texture atlas, an arch and two Ls, paints a fan of any spread and "
                  "range; its colour channels are masks for the border and the panes.");
    }
    if (next_step(tour)) {
        add_part(tour, FAN_PART_COUNT, 1);
        say(tour,
            "The slices are cut into a mesh of %d thin triangle%s, and UV coordinates give "
            "each its place in the atlas, shown in the same colour.",
            COUNTED(count));
    }
    for (FanPart part = 0; part < FAN_PART_COUNT; part++) {
        if (next_step(tour)) {
            add_part(tour, FAN_PART_COUNT, 0.15);
            const int own = add_part(tour, part, 1);
            say(tour, "The %s, which has %d triangle%s here, is sampled %s.", PARTS[part].name,
                COUNTED(own), ways[part]);
        }
    }
    const int shown = int_min(count, MAX_TRIANGLES_SHOWN);
    for (int i = 0; i < shown; i++) {
        if (next_step(tour)) {
            show_triangle(tour, i * (count - 1) / int_max(shown - 1, 1));
        }
    }
    if (next_step(tour)) {
        tour->paints_fan = true;
        add_part(tour, FAN_PART_COUNT, 0.35);
        say(tour, "Arch and Ls put the rim at the same radius, so no seam shows, and mipmaps are "
                  "off, so the jump from one part of the atlas to another blurs nothing.");
    }
}
