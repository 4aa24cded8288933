#version 330 core
// The Eye's ball, lids and lashes. Its thorns and corona would cost too much here: see eye.c.
// Lengths are radii of its body, y runs down, and z is toward the viewer.

flat in vec4 settings[4];
#define POSE settings[0]  // Where it looks in xy, how far the lids gape, and the pupil's half width.
#define MOOD settings[1]  // Its stare, its burn, its dying, and how far the inner lid has closed.
#define FRAME settings[2] // The time in seconds, and the width of a pixel.
#define VEIL settings[3]  // The haze before it.

in vec2 uv;
in vec4 colour; // Its opacity, in alpha.

out vec4 pixel;

const float IRIS_RADIUS = 0.55;
const float CORNER = 0.95; // Where the lids meet.
const vec3 KEY_LIGHT = vec3(-0.42, -0.62, 0.66);
const vec3 SHELL = vec3(0.045, 0.014, 0.06);
const vec3 SUN = vec3(1.0, 0.8, 0.4);

float hash(vec2 cell)
{
    vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 50.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

float noise(vec2 point)
{
    vec2 cell = floor(point);
    vec2 share = smoothstep(0.0, 1.0, point - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), share.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), share.x), share.y);
}

// How much of the pixel a shape covers, given how far inside it the pixel lies.
float cover(float inside)
{
    return clamp(inside / FRAME.y + 0.5, 0.0, 1.0);
}

// 1 where `value` is 0, falling to 0 at `width` either way.
float peak(float value, float width)
{
    float left = max(1.0 - abs(value) / width, 0.0);
    return left * left;
}

// Red, until the sun burns it gold.
vec3 fire()
{
    return mix(vec3(1.0, 0.13, 0.24), vec3(1.0, 0.5, 0.16), MOOD.y);
}

// `place` is in radii of the iris. It is a bowl, so what lies deeper lags behind the gaze.
vec3 iris(vec2 place)
{
    float rim = length(place);
    vec2 deep = place + 0.42 * POSE.xy * max(1.0 - rim * rim, 0.0);
    // The pupil is a slit with pointed ends. `outside` is roughly the distance from it.
    float outside = abs(deep.x) - POSE.w * (1.0 - deep.y * deep.y / 0.56);
    float stretch = clamp(outside / (outside + max(1.0 - rim, 0.001)), 0.0, 1.0);
    vec2 way = normalize(deep * vec2(1.0, 0.7) + 0.0001);
    float coarse = noise(way * 6.0 + 1.3 * stretch + 0.12 * FRAME.x);
    float fibres = noise(way * 21.0 + 1.5 * coarse - stretch);
    // Fire burns round the pupil, out to a ragged collar, and the fibres carry it farther.
    float collar = stretch - 0.14 - 0.3 * coarse - 0.25 * MOOD.x;
    float glow = (0.3 + 0.95 * fibres) * (1.15 - 0.55 * stretch) * (0.65 + 0.6 * coarse) +
                 0.5 * (1.0 - smoothstep(-0.2, 0.08, collar)) + 0.45 * MOOD.x;
    glow *= (1.0 - 0.45 * peak(collar - 0.12, 0.14)) * (1.0 - smoothstep(0.74, 1.04, rim));
    // Light that enters at the upper left pools on the far side of the bowl.
    glow += 0.45 * fibres * peak(length(place - vec2(0.36, 0.5)), 0.55);
    vec3 paint = 0.03 + fire() * glow + vec3(0.0, 0.42, 0.1) * glow * max(glow - 0.55, 0.0);
    vec3 pupil = mix(vec3(0.015, 0.0, 0.02), vec3(1.6, 1.1, 0.6), smoothstep(0.3, 0.8, MOOD.z));
    return mix(paint * smoothstep(-0.08, 0.07, outside), pupil, cover(-outside * IRIS_RADIUS));
}

// The wet ball mirrors a fanlight: half a disc, cut by a hub and two bars.
float window_glint(vec2 place)
{
    float radius = length(place);
    float bars = min(abs(abs(place.x) + 0.58 * place.y), abs(radius - 0.045)) - 0.006;
    return cover(min(min(0.15 - radius, -place.y), bars));
}

// `shade` is 0 at the edge of a lid, and 1 clear of its shadow.
vec3 ball(vec3 normal, float shade)
{
    // This turns the ball so that the gaze points at the viewer, which foreshortens the iris.
    float ahead = sqrt(1.0 - dot(POSE.xy, POSE.xy));
    vec2 place = normal.xy - POSE.xy * (dot(normal.xy, POSE.xy) / (1.0 + ahead) + normal.z);
    float radius = length(place);

    // Veins are the contours of a noise that is drawn out toward the iris.
    float wander = noise(place * 9.0);
    float contour = noise(place / max(radius, 0.1) * 4.6 + 0.55 * wander + 1.7 * radius) - 0.5;
    float blood = smoothstep(0.42, 1.0, radius) + 0.6 * max(MOOD.x, MOOD.y);
    float veins = peak(contour, 0.03 + 0.09 * blood) + 0.35 * blood * peak(wander - 0.5, 0.1);
    vec3 paint = mix(vec3(1.0, 0.93, 0.84), vec3(0.85, 0.42, 0.45), 0.5 * blood);
    paint = mix(paint, 0.62 * fire(), min(veins * (0.3 + blood), 0.9));
    paint *= mix(vec3(0.42, 0.24, 0.42), vec3(1.05), clamp(dot(normal, KEY_LIGHT) + 0.3, 0.0, 1.0));
    paint *= 1.0 - vec3(0.45, 0.8, 0.75) * peak(radius - IRIS_RADIUS, 0.1);
    paint *= mix(vec3(0.26, 0.07, 0.16), vec3(1.0), shade);

    // The iris shines by itself, so the lids shade it less.
    vec3 inner = iris(place / IRIS_RADIUS) * (0.45 + 0.55 * shade);
    paint = mix(paint, inner, cover(IRIS_RADIUS - radius));

    float membrane = 2.0 * MOOD.w - 1.1 + uv.x - 0.5 * uv.y * uv.y;
    paint = mix(paint, vec3(0.62, 0.5, 0.68) * (0.3 + 0.7 * shade), 0.55 * cover(membrane));
    paint *= 1.0 - 0.6 * peak(membrane, 0.05);

    vec2 mirrored = uv - 0.55 * POSE.xy - vec2(-0.22, -0.1);
    mirrored.y += 0.3 * mirrored.x;
    return paint + shade * (0.8 * window_glint(mirrored) + 0.22 * peak(length(mirrored), 0.5) +
                            0.6 * peak(length(uv - 0.5 * POSE.xy - vec2(0.33, 0.24)), 0.07));
}

// Folds of hide, from `across` = 0 at the lid's edge to 1 at the outline. `side` is -1 above.
vec3 lid(vec3 normal, float across, float side, float from_edge)
{
    float grain = noise(uv / (0.55 + 0.45 * normal.z) * vec2(13.0, 19.0));
    float fold = fract(3.4 * pow(across, 0.8) + 0.1 * grain);
    float height = sqrt(4.0 * fold * (1.0 - fold));
    vec3 bumped = normalize(normal + vec3(0.25 * grain - 0.12, side * (fold - 0.5) * 1.3, 0.0));
    float lit = max(dot(bumped, KEY_LIGHT), 0.0);
    vec3 paint = SHELL + (vec3(0.27, 0.11, 0.24) * lit * lit + vec3(0.07, 0.02, 0.06)) * height;
    paint += vec3(0.5, 0.36, 0.52) * pow(lit, 26.0) * height * grain;
    // The corona wraps round its outline, and the iris lights the folds that face it.
    paint += fire() * (0.7 * peak(normal.z, 0.62) * (0.4 + 0.6 * height) +
                       0.3 * POSE.z * peak(across, 1.0) * peak(fold - 0.15, 0.4));
    // Sunlight eats into the creases first.
    paint += SUN * MOOD.y * (peak(height, 0.75) + 0.7 * peak(grain - 0.5, 0.1) * grain);
    // The edge is raw and wet, and glows like a coal when it is shut.
    paint = mix(paint, fire() * 0.62 + 0.1, cover(0.04 - from_edge) * (0.4 + 0.6 * normal.z));
    return paint + 0.45 * peak(from_edge - 0.02, 0.02) * peak(uv.x + 0.3 * side, 0.8);
}

// Thorns fan out from the edge of a lid, one to each whole number of `place`. `height` is how far
// the pixel is from their roots, and `size` falls to 0 at the corners.
vec4 lashes(vec4 below, float height, float side, float size)
{
    float pitch = (1.0 + height * (0.8 + 1.6 * height)) / 5.5;
    float place = uv.x / pitch + 0.5 * side;
    size *= 0.6 + 0.4 * fract(0.618 * floor(place));
    float left = 1.0 - height / (size * (0.42 - 0.1 * side) + 0.001);
    float aside = (fract(place) - 0.5) * pitch;
    float half_width = 0.066 * size * left * (0.35 + 0.65 * abs(left));
    float flank = smoothstep(-0.2, 1.0, aside / max(half_width, 0.001));
    float share = cover(half_width - abs(aside)) * step(0.0, left) * cover(height);
    return mix(below, vec4(SHELL + 0.4 * flank * fire(), 1.0), share);
}

void main()
{
    float radius = length(uv);

    // The lids are two arches over a sagging seam. They follow the gaze, and the upper one scowls.
    float arch = max(1.0 - uv.x * uv.x / (CORNER * CORNER), 0.0);
    float seam = arch * mix(0.2, 0.04 + 0.3 * POSE.y, min(POSE.z, 1.0));
    float top = seam - POSE.z * arch * (0.78 - 0.17 * arch * arch * (1.0 - MOOD.z));
    float bottom = seam + POSE.z * arch * (0.52 + 0.06 * arch);
    float side = uv.y < seam ? -1.0 : 1.0;
    float edge = uv.y < seam ? top : bottom;
    float from_edge = side * (uv.y - edge);
    float outline = sqrt(max(1.0 - uv.x * uv.x, 0.0));
    float across = clamp(from_edge / max(outline - side * edge, 0.01), 0.0, 1.0);

    vec3 normal = vec3(uv, sqrt(max(1.0 - radius * radius, 0.0)));
    float shade = smoothstep(-0.03, 0.24, uv.y - top) * smoothstep(-0.07, 0.1, bottom - uv.y);
    vec3 body = mix(lid(normal, across, side, from_edge), ball(normal, shade),
                    cover(-from_edge - 0.5 * FRAME.y));
    vec4 picture = vec4(body, 1.0) * cover(1.0 - radius);
    picture = lashes(picture, from_edge - 0.035, side, sqrt(arch));
    picture.rgb = picture.rgb * (1.0 - VEIL.a) + VEIL.rgb * picture.a;
    pixel = picture * colour.a;
}
