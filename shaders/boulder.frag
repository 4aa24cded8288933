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

// The distance outside the boulder. The square is mirrored so that `p` lies in its first tile, and
// from outside it is the open air that is measured. Whatever the other three tiles are, the nearest
// part of the outline is then one corner of a quadrant:
//
//     alone     in a row   three      air, beside a lone tile
//     #  .      #  #       #  #       .  .
//     .  .      .  .       #  .       #  .
float outline(vec2 p, int tiles)
{
    int own = int(p.x > 0.0) + 2 * int(p.y > 0.0);
    bool is_rock = (tiles >> own & 1) != 0;
    int alike = is_rock ? tiles : ~tiles;
    bool beside = (alike >> (own ^ 1) & 1) != 0;
    bool under = (alike >> (own ^ 2) & 1) != 0;
    bool opposite = (alike >> (own ^ 3) & 1) != 0;

    // The quadrant is where both coordinates of `q` are negative. A side that runs on has no end.
    vec2 q = -abs(p) - 9.0 * vec2(beside, under);
    bool is_other = (beside && under) || (opposite && beside != under);
    if (is_other) {
        q = abs(p) * vec2(under ? 1.0 : -1.0, beside ? 1.0 : -1.0) + float(beside && under && opposite);
    }
    bool quadrant_is_rock = is_rock != is_other;
    float radius = quadrant_is_rock ? CORNER : 0.0;
    q += radius;
    float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
    return quadrant_is_rock ? outside : -outside;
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
    float edge = outline(uv - form.xy, tiles);
    vec2 way_out = vec2(dFdx(edge) / dFdx(uv.x), dFdy(edge) / dFdy(uv.y));
    float depth = BULGE * (0.35 + 0.65 * texel.w) * smoothstep(0.0, 0.12, inset) - edge;
    float rounding = 1.0 - smoothstep(0.0, 0.42, depth);
    float bevel = 1.0 - smoothstep(is_hard ? 0.1 : 0.03, is_hard ? 0.13 : 0.09, inset);
    vec2 normal = tilt * (is_hard ? 0.95 : 0.5) + 0.4 * bevel * outward +
                  0.75 * rounding * rounding * way_out + 0.16 * (fract(flake.w * vec2(7.0, 13.0)) - 0.5);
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

    rock = mix(mix(0.4 * dark, glow, heat * heat), rock, clamp((depth - 0.035 - 0.03 * colour.g) / pixel_width + 0.5, 0.0, 1.0));
    pixel = vec4(rock, 1.0) * clamp(depth / pixel_width + 0.5, 0.0, 1.0);
}
