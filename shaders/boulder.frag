#version 330 core
// A piece of a boulder: the square, one tile wide, round a point where four tiles meet. Which of
// the four are part of the boulder is all that its outline needs. Lengths are tiles.

uniform sampler2D image; // See voronoi.frag.

in vec2 uv;        // The place in the world, before the boulder fell.
flat in vec3 form; // The point, likewise. Then a bit for each tile in reading order, plus 16 if hard.
in vec4 colour;    // Red is how the whole mass is lit here. Green is how hot its seams glow.

out vec4 pixel;

const vec2 TO_LIGHT = vec2(-0.45, -0.9);
const vec3 WARM = vec3(1.0, 0.66, 0.26);
const vec3 HOT = vec3(1.0, 0.96, 0.78);
const mat2 ASKEW = mat2(0.87, 0.49, -0.49, 0.87); // So that no repeat lines up with the grid.

// The outline lies from 0 to BULGE outside the true one. A corner of this radius cuts 0.09 into it.
const float BULGE = 0.085;
const float CORNER = 0.22;

// The distance outside a quadrant with a rounded corner, whose inside is where `p` is negative,
// and the way out of it.
vec3 quadrant(vec2 p, float radius)
{
    vec2 past = p + radius;
    vec2 beyond = max(past, 0.0);
    vec2 way = normalize(exp2(14.0 * (past - max(past.x, past.y))));
    return vec3(length(beyond) + min(max(past.x, past.y), 0.0) - radius, way);
}

// The distance outside the boulder, and the way out. It is mirrored so that `p` is always in the
// first tile, which leaves only the cases of one tile, of two in a row, and of three.
vec3 outline(vec2 p, int tiles)
{
    int own = int(p.x > 0.0) + 2 * int(p.y > 0.0);
    bool here = (tiles >> own & 1) != 0;
    // From outside, the open air is the shape to measure.
    int like = here ? tiles : ~tiles;
    bool beside = (like >> (own ^ 1) & 1) != 0;
    bool over = (like >> (own ^ 2) & 1) != 0;
    bool opposite = (like >> (own ^ 3) & 1) != 0;
    vec2 q = -abs(p);

    vec3 found = quadrant(q - 9.0 * vec2(beside, over), here ? CORNER : 0.0);
    if (beside && over) {
        vec3 notch = quadrant(-q, here ? 0.0 : CORNER);
        found = opposite ? vec3(-1.0, 0.0, 0.0) : vec3(-notch.x, notch.yz);
    } else if (!here && beside != over && opposite) {
        // A lone tile of rock lies across one side, and its corner is round.
        vec2 from_tile = beside ? vec2(q.x, -q.y) : vec2(-q.x, q.y);
        found.x = -quadrant(from_tile, CORNER).x;
    }
    return vec3(found.x, -found.yz * sign(p)) * (here ? 1.0 : -1.0);
}

void main()
{
    int tiles = int(form.z);
    bool is_hard = tiles >= 16;
    float size = is_hard ? 1.35 : 0.62;
    vec4 texel = texture(image, ASKEW * uv / (12.0 * size));
    vec2 outward = (2.0 * texel.xy - 1.0) * ASKEW;
    float inset = 0.5 * texel.z * size;
    vec2 tilt = fract(texel.w * vec2(7.0, 13.0)) - 0.5;
    vec4 flake = texture(image, uv.yx / (is_hard ? 6.1 : 2.3));
    float pixel_width = abs(dFdx(uv.x));

    // Each face stands out by its own amount, and sinks toward the seams round it.
    vec3 edge = outline(uv - form.xy, tiles);
    float under = BULGE * (0.35 + 0.65 * texel.w) * smoothstep(0.0, 0.12, inset) - edge.x;
    float rounding = smoothstep(0.42, 0.0, under);
    float bevel = smoothstep(is_hard ? 0.13 : 0.09, is_hard ? 0.1 : 0.03, inset);
    vec2 normal = tilt * (is_hard ? 0.95 : 0.5) + 0.4 * bevel * outward +
                  0.75 * rounding * rounding * edge.yz + 0.16 * (fract(flake.w * vec2(7.0, 13.0)) - 0.5);
    float light = clamp(colour.r + 0.3 * colour.g + 0.42 * dot(normal, TO_LIGHT), 0.0, 1.0);

    vec3 dark = is_hard ? vec3(0.10, 0.08, 0.25) : vec3(0.26, 0.12, 0.08);
    vec3 middle = is_hard ? vec3(0.30, 0.26, 0.53) : vec3(0.60, 0.39, 0.23);
    vec3 pale = is_hard ? vec3(0.60, 0.57, 0.85) : vec3(0.86, 0.68, 0.45);
    vec3 rock = light < 0.5 ? mix(dark, middle, 2.0 * light) : mix(middle, pale, 2.0 * light - 1.0);

    // Brittle rock has dark, open cracks. Hard rock's facets meet in pale seams.
    float width = is_hard ? 0.014 : 0.012 + 0.014 * flake.w;
    float seam = clamp((width + 0.012 * colour.g - inset) / pixel_width + 0.5, 0.0, 1.0);
    vec3 seam_colour = is_hard ? mix(middle, pale, 0.3 + colour.r) : 0.5 * dark;
    vec3 glow = mix(WARM, HOT, colour.g);
    float heat = min(2.0 * colour.g, 1.0);
    rock = mix(rock, mix(seam_colour, glow, heat), seam);

    rock = mix(mix(0.4 * dark, glow, heat * heat), rock, clamp((under - 0.035 - 0.03 * colour.g) / pixel_width + 0.5, 0.0, 1.0));
    pixel = vec4(rock, 1.0) * clamp(under / pixel_width + 0.5, 0.0, 1.0);
}
