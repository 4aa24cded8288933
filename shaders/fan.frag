#version 330 core
// A fan of light. Its outline and its border come from the atlas: from the arch by angle and radius,
// or from an L as a rectangle. What fills it is chosen by VARIANT, which is a FanPattern.

in vec2 place; // In widths of the border.
in float across;
in float coverage;
flat in float side;

uniform sampler2D atlas;
uniform float border;        // Its width in tiles.
uniform float range;         // In widths of the border.
uniform float side_strength; // Falls to 0 as the fan closes into a circle.
uniform float seconds;
uniform float focus; // At 0 the pattern is gone, and only a soft glow is left.
uniform vec4 tint;   // Of the border, and of the brightest light.
uniform vec4 depth;  // Of faint light, which is richer in hue.
uniform float shade; // Dims what is behind the border, so that it shows on a bright sky.

out vec4 colour;

// The layout of assets/fan_atlas.py, in widths of the border.
const float ATLAS_SIZE = 64.0;
const vec2 ARCH_CENTRE = vec2(32.0, 31.0);
const vec2 L_BASE = vec2(32.0, 63.0); // Between the two.
const float L_OUTER_SIDE = 13.0;
const float L_PLAIN_DEPTH = 8.0; // This far in, an L is the radial profile alone.
const float RADIUS = 30.0;
const float TIP = 10.0;
const float RIM = 3.0;
const float PI = 3.14159265;

// From 1 at each whole number down to 0 half way between.
float crest(float phase)
{
    return abs(2.0 * fract(phase) - 1.0);
}

float ramp(float start, float end, float value)
{
    return clamp((value - start) / (end - start), 0.0, 1.0);
}

// Each fill is how much light there is, from 0 to 1, at `radius` tiles from the origin. `near` runs
// from 1 at the origin to 0 at the rim.
#if VARIANT == 0
const float LINE = 1.0;

float fill(float radius, float near)
{
    return 0.21;
}

#elif VARIANT == 1
const float LINE = 0.8;

// The window is as wide as a fan of 60°, and repeats, so more panes unfold as the fan widens.
float fill(float radius, float near)
{
    float turn = PI * (fract(3.0 / PI * across / radius + 0.5) - 0.5);
    float height = clamp((1.0 - near) * RADIUS, 7.4, RADIUS - 0.6); // Clear of the tip and rim.
    vec4 window = texture(atlas, (ARCH_CENTRE + height * vec2(sin(turn), -cos(turn))) / ATLAS_SIZE);
    float glass = mix(0.42 + 0.55 * near, 0.36 + 0.64 * window.r / window.a, focus);
    return glass * (0.42 + 0.62 * near * near);
}

#elif VARIANT == 2
const float LINE = 0.8;

float fill(float radius, float near)
{
    return 0.13 + 0.14 * near + 0.3 * ramp(0.68, 0.9, crest(radius / 0.5 - 0.8 * seconds));
}

#elif VARIANT == 3
const float LINE = 0.62;

// Three sets of rays drift through each other. Near the origin they would be finer than a pixel.
float fill(float radius, float near)
{
    float angle = across / radius;
    float fine = crest(31.0 * angle + 0.11 * seconds) * ramp(1.0, 5.0, radius);
    float rays = crest(4.3 * angle + 0.03 * seconds) + crest(11.9 * angle - 0.06 * seconds) + fine;
    return 0.18 + 0.028 * rays * rays + 0.8 / (radius + 2.0);
}

#elif VARIANT == 4
const float LINE = 0.8;

// Rings of dots, each with six more than the last, so that they close round a whole circle.
float fill(float radius, float near)
{
    float ring = floor(radius / 0.52 + 0.5);
    vec2 within = vec2(radius / 0.52 - ring, fract(3.0 / PI * ring * across / radius) - 0.5);
    float size = 0.12 + 0.1 * crest(0.2 * ring - 1.5 * seconds);
    return 0.15 + 0.15 * near + 0.4 * ramp(size + 0.05, size - 0.03, length(within));
}

#else
const float LINE = 0.9;

// Each barb is sharp on the side that faces the Eye.
float fill(float radius, float near)
{
    float phase = fract((radius - 0.9 * crest(across / 1.8 + 0.5)) / 1.3 + 0.7 * seconds);
    return 0.14 + 0.1 * near + 0.3 * ramp(0.0, 0.04, phase) * ramp(0.55, 0.04, phase);
}
#endif

// The tip and the rim keep their size at any range; only the plain stretch between them is scaled.
float atlas_radius(float radius)
{
    float stretch = range - TIP - RIM;
    float middle = clamp(radius - TIP, 0.0, stretch);
    return radius - middle + middle * ((RADIUS - TIP - RIM) / stretch);
}

// As the sides meet, their soft outer edges slide out of the fan, or a dark crack would be left.
vec2 on_l(float inward, float height)
{
    float slide = 0.5 * (1.0 - side_strength) * (1.0 - side_strength);
    return L_BASE + vec2(side * (L_OUTER_SIDE - min(inward + slide, L_PLAIN_DEPTH)), -height);
}

void main()
{
    bool on_arch = side == 0.0;
    float radius = max(on_arch ? length(place) : place.y, 0.001);
    float height = atlas_radius(radius);
    vec2 point = on_arch ? ARCH_CENTRE + place * (height / radius) : on_l(place.x, height);
    vec4 texel = texture(atlas, point / ATLAS_SIZE) * coverage;

    float line = mix(texel.b, texel.g, side_strength) * LINE * (0.5 + 0.5 * focus);
    float light = fill(radius * border, 1.0 - radius / range);

    // As in a flame, the hue pales from rich to white as the light grows.
    vec4 white = vec4(vec3(max(tint.r, max(tint.g, tint.b))), tint.a);
    vec4 body = mix(depth, white, 0.62 * light * light);
    colour = mix(tint, white, 0.3) * line + body * (light * (texel.a - line));
    colour.a *= 0.45 + 0.55 * focus; // A glow adds to what is behind it, and hides little.
    colour.a += (1.0 - colour.a) * min(shade * line, 1.0);
}
