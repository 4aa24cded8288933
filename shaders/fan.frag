#version 330 core
// Samples the arch by angle and radius, or an L as a rectangle. Lengths are widths of the border.

in vec2 place;
in float coverage;
flat in float side;

uniform sampler2D atlas;
uniform float range;
uniform float side_strength; // Falls to 0 as the fan closes into a circle.
uniform vec4 tint;
uniform float shade; // Dims what is behind the border and its glow, and the fill a little.

out vec4 colour;

// The layout of assets/fan_atlas.py.
const float ATLAS_SIZE = 64.0;
const vec2 ARCH_CENTRE = vec2(32.0, 31.0);
const vec2 L_BASE = vec2(32.0, 63.0); // Between the two.
const float L_OUTER_SIDE = 13.0;
const float L_PLAIN_DEPTH = 8.0; // This far in, an L is the radial profile alone.
const float RADIUS = 30.0;
const float TIP = 10.0;
const float RIM = 3.0;
const float GLOW_OPACITY = 0.45; // Where the glow meets the border.

// The tip and the rim keep their size at any range; only the plain stretch between them is scaled.
float atlas_radius(float radius)
{
    float stretch = range - TIP - RIM;
    float middle = clamp(radius - TIP, 0.0, stretch);
    return radius - middle + middle * ((RADIUS - TIP - RIM) / stretch);
}

vec2 on_l(float depth, float height)
{
    return L_BASE + vec2(side * (L_OUTER_SIDE - min(depth, L_PLAIN_DEPTH)), -height);
}

// The atlas at `point`, fading to that at `plain` as the sides go. With an `if` in place of the
// loop, a software renderer would read both for every pixel of every fan.
float opacity_at(vec2 point, vec2 plain)
{
    int reads_left = side_strength < 1.0 ? 2 : 1;
    float weight = side_strength;
    float opacity = 0.0;
    do {
        opacity += weight * texture(atlas, point / ATLAS_SIZE).a;
        point = plain;
        weight = 1.0 - weight;
    } while (--reads_left > 0);
    return opacity;
}

void main()
{
    bool on_arch = side == 0.0;
    float radius = on_arch ? max(length(place), 0.001) : place.y;
    float height = atlas_radius(radius);
    vec2 point = on_arch ? ARCH_CENTRE + place * (height / radius) : on_l(place.x, height);

    float opacity = opacity_at(point, on_arch ? point : on_l(L_PLAIN_DEPTH, height));
    colour = tint * (opacity * coverage);
    float lining = min(opacity, GLOW_OPACITY);
    colour.a += (1.0 - colour.a) * shade * (lining * lining / GLOW_OPACITY) * coverage;
}
