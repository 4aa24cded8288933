#version 330 core
// Rock in relief. This runs for many pixels, so it reads one texel, unfiltered.

uniform sampler2D image; // See stone_pattern.frag.
uniform vec4 depths;     // The colour of unlit rock.

in vec2 uv;        // Toward the light.
flat in vec3 form; // From the pixel to its texel.
in vec4 colour;    // The light, and in alpha the nearness of open space.

out vec4 pixel;

void main()
{
    vec4 stone = texelFetch(image, ivec2(gl_FragCoord.xy + form.xy), 0);
    float relief = 1.0 + dot(stone.gb - 0.5, uv);
    // Each stone sinks into the dark at a depth of its own.
    float shown = clamp(1.5 * colour.a - 0.5 * stone.a, 0.11, 1.0);
    pixel = vec4(depths.rgb + colour.rgb * (stone.r * relief * shown), 1.0);
}
