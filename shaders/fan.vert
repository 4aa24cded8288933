#version 330 core
// Places the triangles of src/fan/mesh.h. It also works out all that is the same for a whole fan,
// which a software renderer would otherwise do again for every pixel.

layout(location = 0) in vec2 position; // Tiles from the fan's origin.
layout(location = 1) in vec2 uv;       // Tiles within the part.
layout(location = 2) in float part;    // A FanPart.
layout(location = 3) in vec2 shift;    // Pixels into a shadow.
layout(location = 4) in float arc;     // Tiles along its circle from the aim.

uniform vec4 placement;      // The origin in clip space, then the size of a tile there.
uniform float pixel;         // Its width in tiles.
uniform float border;        // Its width in tiles.
uniform float range;         // In widths of the border.
uniform float side_strength; // Falls to 0 as the fan closes into a circle.
uniform float seconds;
uniform float focus; // At 0 the pattern is gone, and only a soft glow is left.
uniform vec4 tint;
uniform vec4 rich;   // The tint, far more saturated.
uniform float shade; // Dims what is behind the border, so that it shows on a bright sky.

out vec2 place;     // Widths of the border within the part.
out float across;   // As `arc`.
out float coverage; // Falls to 0 across the fringe of a shadow.

flat out vec2 side;        // -1 on the left L, 0 on the arch or 1 on the right L, then its slide.
flat out vec4 lengths;     // `border`, 1 / `range`, the plain stretch, and that stretch's shrinkage.
flat out vec2 look;        // `seconds` and `focus`.
flat out vec2 line_shares; // Of the whole border, and of the rim alone.
flat out vec4 line_colour, faint_colour;
flat out vec3 paling;

// Along a radius of the atlas, in widths of the border.
const float RADIUS = 30.0;
const float TIP = 10.0;
const float RIM = 3.0;

// For each VARIANT: the border's opacity, how much the fill hides, and how soon it pales. A red or a
// pink must pale soon, or its pattern would be lost on someone who cannot tell it from the cave.
const vec3 INKS[6] = vec3[](vec3(1.0, 1.0, 0.62), vec3(0.85, 0.72, 0.62), vec3(0.9, 1.0, 1.7),
                            vec3(0.7, 0.8, 0.62), vec3(0.85, 1.0, 1.9), vec3(0.9, 1.0, 1.2));

void main()
{
    vec2 shifted = position + shift * pixel;
    gl_Position = vec4(placement.xy + shifted * placement.zw, 0.0, 1.0);
    place = uv / border;
    across = arc;
    coverage = 1.0 - min(length(shift), 1.0);

    // As the sides meet, their soft outer edges slide out of the fan, or a dark crack would be left.
    side = vec2(part - 1.0, 0.5 * (1.0 - side_strength) * (1.0 - side_strength));
    float stretch = range - TIP - RIM;
    lengths = vec4(border, 1.0 / range, stretch, 1.0 - (RADIUS - TIP - RIM) / stretch);
    look = vec2(seconds, focus);
    line_shares = vec2(side_strength, 1.0 - side_strength) * INKS[VARIANT].x * (0.5 + 0.5 * focus);

    // As in a flame, the hue pales from rich to white as the light grows. A glow adds to what is
    // behind it, and hides little.
    vec4 white = vec4(vec3(max(tint.r, max(tint.g, tint.b))), tint.a);
    vec4 cover = vec4(1.0, 1.0, 1.0, INKS[VARIANT].y * (0.45 + 0.55 * focus));
    line_colour = mix(tint, white, 0.4) * cover;
    line_colour.a += shade;
    faint_colour = rich * cover;
    paling = INKS[VARIANT].z * (white - rich).rgb;
}
