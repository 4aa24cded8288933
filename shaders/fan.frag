#version 330 core
// A fan of light. Its outline and its border come from the atlas: from the arch by angle and radius,
// or from an L as a rectangle. What fills it is chosen by VARIANT, which is a FanPattern.

// See fan.vert.
in vec2 place;
in float across;
in float coverage;
flat in vec2 side;
flat in vec4 lengths;
flat in vec2 look;
flat in vec2 line_shares;
flat in vec4 line_colour, faint_colour;
flat in vec3 paling;

uniform sampler2D atlas;

out vec4 colour;

// The layout of assets/fan_atlas.py, in widths of the border.
const float ATLAS_SIZE = 64.0;
const vec2 ARCH_CENTRE = vec2(32.0, 31.0);
const vec2 L_BASE = vec2(32.0, 63.0); // Between the two.
const float L_OUTER_SIDE = 13.0;
const float L_PLAIN_DEPTH = 8.0; // This far in, an L is the radial profile alone.
const float RADIUS = 30.0;
const float TIP = 10.0;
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
float fill(float radius, float near, float seconds, float focus)
{
    return 0.21;
}

#elif VARIANT == 1
// The window is as wide as a fan of 60°, and repeats, so more panes unfold as the fan widens.
float fill(float radius, float near, float seconds, float focus)
{
    float turn = PI * (fract(3.0 / PI * across / radius + 0.5) - 0.5);
    float height = clamp((1.0 - near) * RADIUS, 7.4, RADIUS - 0.6); // Clear of the tip and rim.
    vec4 window = texture(atlas, (ARCH_CENTRE + height * vec2(sin(turn), -cos(turn))) / ATLAS_SIZE);
    float glass = mix(0.42 + 0.45 * near, 0.45 + 0.55 * window.r / window.a, focus);
    float core = near * near * near;
    return glass * (0.42 + 0.3 * near + 0.75 * core * core);
}

#elif VARIANT == 2
float fill(float radius, float near, float seconds, float focus)
{
    return 0.16 + 0.12 * near + 0.32 * ramp(0.68, 0.9, crest(radius / 0.5 - 0.8 * seconds));
}

#elif VARIANT == 3
// Three sets of rays drift through each other. Near the origin they would be finer than a pixel.
float fill(float radius, float near, float seconds, float focus)
{
    float angle = across / radius;
    float fine = crest(31.0 * angle + 0.11 * seconds) * ramp(1.0, 5.0, radius);
    float rays = crest(4.3 * angle + 0.03 * seconds) + crest(11.9 * angle - 0.06 * seconds) + fine;
    return 0.15 + 0.028 * rays * rays + 0.9 / (radius + 2.0);
}

#elif VARIANT == 4
// Rings of dots, each with six more than the last, so that they close round a whole circle.
float fill(float radius, float near, float seconds, float focus)
{
    float ring = floor(radius / 0.52 + 0.5);
    vec2 within = vec2(radius / 0.52 - ring, fract(3.0 / PI * ring * across / radius) - 0.5);
    float size = 0.12 + 0.1 * crest(0.2 * ring - 1.5 * seconds);
    return 0.11 + 0.14 * near + 0.33 * ramp(size + 0.05, size - 0.03, length(within));
}

#else
// Each barb is sharp on the side that faces the Eye.
float fill(float radius, float near, float seconds, float focus)
{
    float phase = fract((radius - 0.9 * crest(across / 1.8 + 0.5)) / 1.3 + 0.7 * seconds);
    return 0.14 + 0.1 * near + 0.3 * ramp(0.0, 0.04, phase) * ramp(0.55, 0.04, phase);
}
#endif

void main()
{
    // The tip and the rim keep their size at any range; only the plain stretch between them shrinks.
    bool on_arch = side.x == 0.0;
    float radius = max(on_arch ? length(place) : place.y, 0.001);
    float height = radius - lengths.w * clamp(radius - TIP, 0.0, lengths.z);
    vec2 on_l = vec2(side.x * (L_OUTER_SIDE - min(place.x + side.y, L_PLAIN_DEPTH)), -height);
    vec2 point = on_arch ? ARCH_CENTRE + place * (height / radius) : L_BASE + on_l;
    vec4 texel = texture(atlas, point / ATLAS_SIZE);

    float line = dot(texel.gb, line_shares);
    float light = fill(radius * lengths.x, 1.0 - radius * lengths.y, look.x, look.y);
    vec4 body = vec4(faint_colour.rgb + paling * (light * light), faint_colour.a);
    colour = line_colour * (line * coverage) + body * (light * (texel.a - line) * coverage);
}
