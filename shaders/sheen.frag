#version 330 core
// The body of glass or a mirror: one colour, crossed by slanting streaks of light.

in vec2 uv;        // In x, how far across the streaks, in tiles.
flat in vec3 form; // How much light a streak adds, the width of a pixel in tiles, and the lustre.
in vec4 colour;

out vec4 pixel;

const float PERIOD = 7.0; // As in glazing.c.

// A streak is sharp along one side, and dims toward the other.
float streak(float phase, float start, float width)
{
    float inside = min(phase - start, start + width - phase);
    return clamp(inside / form.y + 0.5, 0.0, 1.0) * (1.0 - 0.55 * (phase - start) / width);
}

void main()
{
    // No gap is as wide as a tile's diagonal, so even a lone pane always shows a streak.
    float phase = mod(uv.x, PERIOD);
    float light = streak(phase, 0.2, 0.62) + streak(phase, 0.98, 0.12) +
                  0.7 * streak(phase, 2.2, 0.3) + 0.9 * streak(phase, 3.6, 0.1) +
                  0.8 * streak(phase, 3.84, 0.8) + streak(phase, 5.75, 0.2) +
                  0.6 * streak(phase, 6.08, 0.08);
    // Metal mirrors a world, as chrome does: a sky pales toward a sharp horizon, and under that
    // dark ground grows warm. There are two such in a period, each beginning at a wide streak.
    float view = fract((phase - 0.2) / (0.5 * PERIOD));
    float ground = smoothstep(0.0, form.y, view - 0.55);
    vec3 sky = mix(vec3(0.62, 0.66, 0.72), vec3(1.85, 1.72, 1.5), view * view / 0.3);
    vec3 land = mix(vec3(0.3, 0.3, 0.38), vec3(1.0, 0.85, 0.72), (view - 0.55) / 0.45);
    vec3 body = colour.rgb * mix(vec3(1.0), mix(sky, land, ground), form.z);
    pixel = vec4(body + vec3(0.88, 0.97, 1.0) * form.x * light, colour.a);
}
