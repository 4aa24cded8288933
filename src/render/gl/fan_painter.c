#include "render/gl/fan_painter.h"

// The side borders fade out between this spread and the full circle.
#define SIDE_FADE_DEGREES 350.0

// A shorter fan has no room for its tip and rim, and is drawn scaled down.
#define MIN_RANGE_BORDERS 13.25

// Farther than any wall, so that an unlimited fan has no rim and the shader meets no infinity.
#define MAX_RANGE_TILES (4.0 * TERRAIN_MAX_SIDE)

// Every pattern repeats in this time, so its clock can start again before a float grows coarse.
#define PATTERN_PERIOD_SECONDS 100.0

enum {
    MAX_LAYERS = 2, ///< How many beams of one fan may cover a pixel.
};

bool fan_painter_create(FanPainter *painter, const Gl *gl, const char *data_folder, Report *report)
{
    *painter = (FanPainter){0};
    for (int i = 0; i < FAN_PATTERN_COUNT; i++) {
        painter->programs[i] = shader_load(gl, data_folder, "fan.vert", "fan.frag", i, report);
        if (painter->programs[i] == 0) {
            return false;
        }
    }
    if (!texture_load(gl, &painter->atlas, data_folder, "fan_atlas.png", report)) {
        return false;
    }

    gl->GenVertexArrays(1, &painter->vertex_array);
    gl->GenBuffers(1, &painter->vertex_buffer);
    gl->BindVertexArray(painter->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    gl_declare_attribute(gl, 0, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, x));
    gl_declare_attribute(gl, 1, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, u));
    gl_declare_attribute(gl, 2, 1, GL_INT, sizeof(FanVertex), offsetof(FanVertex, part));
    gl_declare_attribute(gl, 3, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, shift_x));
    gl_declare_attribute(gl, 4, 1, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, across));

    fan_mesh_reserve(&painter->mesh);
    return true;
}

void fan_painter_destroy(FanPainter *painter, const Gl *gl)
{
    gl->DeleteBuffers(1, &painter->vertex_buffer);
    gl->DeleteVertexArrays(1, &painter->vertex_array);
    for (int i = 0; i < FAN_PATTERN_COUNT; i++) {
        gl->DeleteProgram(painter->programs[i]);
    }
    texture_destroy(gl, &painter->atlas);
    fan_mesh_destroy(&painter->mesh);
    *painter = (FanPainter){0};
}

static void set_real(const Gl *gl, GLuint program, const char *name, double value)
{
    gl->Uniform1f(gl->GetUniformLocation(program, name), (float)value);
}

static void set_colour(const Gl *gl, GLuint program, const char *name, Colour colour)
{
    gl->Uniform4f(gl->GetUniformLocation(program, name), colour.r, colour.g, colour.b,
                  fminf(colour.a, 1));
}

/// Tells the shaders where the fan lies on screen, and how long it is in widths of its border.
static void set_shape(const Gl *gl, GLuint program, const View *view, const FanQuery *query)
{
    const Vec2 origin = view_to_clip(view, query->origin);
    const Vec2 tile =
        vec2(2 * view->scale / view->size.width, -2 * view->scale / view->size.height);
    gl->Uniform4f(gl->GetUniformLocation(program, "placement"), (float)origin.x, (float)origin.y,
                  (float)tile.x, (float)tile.y);
    set_real(gl, program, "pixel", 1 / view->scale);

    const double range = real_min(query->range, MAX_RANGE_TILES);
    const double wanted_border = real_max(FAN_BORDER_TILES, FAN_BORDER_MIN_PIXELS / view->scale);
    const double border = real_min(wanted_border, range / MIN_RANGE_BORDERS);
    set_real(gl, program, "border", border);
    set_real(gl, program, "range", range / border);
    set_real(gl, program, "side_strength",
             real_min((360 - query->spread) / (360 - SIDE_FADE_DEGREES), 1));
}

static void draw_triangles(const Gl *gl, const FanVertex *vertices, int count)
{
    gl->BufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *vertices, vertices, GL_STREAM_DRAW);
    gl->DrawArrays(GL_TRIANGLES, 0, count);
}

void fan_painter_draw(FanPainter *painter, Canvas *canvas, const Fan *fan, FanInk ink)
{
    const Gl *gl = canvas->gl;
    FanMesh *mesh = &painter->mesh;
    fan_mesh_build(mesh, fan);
    if (mesh->vertices.count == 0) {
        return;
    }
    canvas_flush(canvas);
    gl->Enable(GL_BLEND);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const GLuint program = painter->programs[ink.pattern];
    gl->UseProgram(program);
    set_shape(gl, program, &canvas->view, &fan->query);
    set_colour(gl, program, "tint", colour_faded(ink.tint, ink.brightness));
    set_colour(gl, program, "rich", colour_faded(colour_rich(ink.tint), ink.brightness));
    set_real(gl, program, "shade", ink.shade);
    set_real(gl, program, "focus", 1 - ink.softness);
    set_real(gl, program, "seconds", fmod(painter->seconds, PATTERN_PERIOD_SECONDS));

    gl->BindTexture(GL_TEXTURE_2D, painter->atlas.id);
    gl->BindVertexArray(painter->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    // In a hall of mirrors dozens of beams cross, and would add up to a slab that hides the room.
    // So
    // the stencil counts the layers on each pixel, and turns away all but those that bounced least.
    if (fan->beams.count > MAX_LAYERS) {
        gl->Clear(GL_STENCIL_BUFFER_BIT);
        gl->Enable(GL_STENCIL_TEST);
        gl->StencilFunc(GL_GREATER, MAX_LAYERS, 0xff);
        gl->StencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    }
    draw_triangles(gl, mesh->vertices.items, mesh->vertices.count);
    draw_triangles(gl, mesh->fringe.items, mesh->fringe.count);
    gl->Disable(GL_STENCIL_TEST);
}
