#include "render/gl/fan_painter.h"

#include "render/gl/shader.h"

// The side borders fade out between this spread and the full circle.
#define SIDE_FADE_DEGREES 350.0

// A shorter fan has no room for its tip and rim, and is drawn scaled down.
#define MIN_RANGE_BORDERS 13.25

// Farther than any wall, so that an unlimited fan has no rim and the shader meets no infinity.
#define MAX_RANGE_TILES (4.0 * TERRAIN_MAX_SIDE)

enum {
    MAX_LAYERS = 2, ///< Of one fan's beams, on any pixel.
};

bool fan_painter_create(FanPainter *painter, const Gl *gl, const char *data_folder, Report *report)
{
    *painter =
        (FanPainter){.program = shader_load(gl, data_folder, "fan.vert", "fan.frag", report)};
    if (!painter->program ||
        !texture_load(gl, &painter->atlas, data_folder, "fan_atlas.png", report)) {
        return false;
    }
    painter->uniforms.placement = gl->GetUniformLocation(painter->program, "placement");
    painter->uniforms.pixel = gl->GetUniformLocation(painter->program, "pixel");
    painter->uniforms.border = gl->GetUniformLocation(painter->program, "border");
    painter->uniforms.range = gl->GetUniformLocation(painter->program, "range");
    painter->uniforms.side_strength = gl->GetUniformLocation(painter->program, "side_strength");
    painter->uniforms.tint = gl->GetUniformLocation(painter->program, "tint");
    painter->uniforms.shade = gl->GetUniformLocation(painter->program, "shade");

    gl->GenVertexArrays(1, &painter->vertex_array);
    gl->GenBuffers(1, &painter->vertex_buffer);
    gl->BindVertexArray(painter->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    gl_declare_attribute(gl, 0, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, x));
    gl_declare_attribute(gl, 1, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, u));
    gl_declare_attribute(gl, 2, 1, GL_INT, sizeof(FanVertex), offsetof(FanVertex, part));
    gl_declare_attribute(gl, 3, 2, GL_FLOAT, sizeof(FanVertex), offsetof(FanVertex, shift_x));

    fan_mesh_reserve(&painter->mesh);
    return true;
}

void fan_painter_destroy(FanPainter *painter, const Gl *gl)
{
    gl->DeleteBuffers(1, &painter->vertex_buffer);
    gl->DeleteVertexArrays(1, &painter->vertex_array);
    gl->DeleteProgram(painter->program);
    texture_destroy(gl, &painter->atlas);
    fan_mesh_destroy(&painter->mesh);
    *painter = (FanPainter){0};
}

static void set_shape(const FanPainter *painter, const Gl *gl, const View *view,
                      const FanQuery *query)
{
    const Vec2 origin = view_to_clip(view, query->origin);
    const Vec2 tile =
        vec2(2 * view->scale / view->size.width, -2 * view->scale / view->size.height);
    gl->Uniform4f(painter->uniforms.placement, (float)origin.x, (float)origin.y, (float)tile.x,
                  (float)tile.y);
    gl->Uniform1f(painter->uniforms.pixel, (float)(1 / view->scale));

    const double range = real_min(query->range, MAX_RANGE_TILES);
    const double wanted_border = real_max(FAN_BORDER_TILES, FAN_BORDER_MIN_PIXELS / view->scale);
    const double border = real_min(wanted_border, range / MIN_RANGE_BORDERS);
    gl->Uniform1f(painter->uniforms.border, (float)border);
    gl->Uniform1f(painter->uniforms.range, (float)(range / border));

    const double side_strength = real_min((360 - query->spread) / (360 - SIDE_FADE_DEGREES), 1);
    gl->Uniform1f(painter->uniforms.side_strength, (float)side_strength);
}

static void draw_triangles(const Gl *gl, const FanVertex *vertices, int count)
{
    gl->BufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *vertices, vertices, GL_STREAM_DRAW);
    gl->DrawArrays(GL_TRIANGLES, 0, count);
}

/// In a hall of mirrors dozens of beams cross, and would add up to a slab that hides the room. So
/// the stencil counts the layers on each pixel, and turns away all but those that bounced least.
static void limit_layers(const Gl *gl)
{
    gl->Clear(GL_STENCIL_BUFFER_BIT);
    gl->Enable(GL_STENCIL_TEST);
    gl->StencilFunc(GL_GREATER, MAX_LAYERS, 0xff);
    gl->StencilOp(GL_KEEP, GL_KEEP, GL_INCR);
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
    gl->UseProgram(painter->program);
    set_shape(painter, gl, &canvas->view, &fan->query);
    const Colour colour = colour_faded(ink.tint, ink.brightness);
    gl->Uniform4f(painter->uniforms.tint, colour.r, colour.g, colour.b, fminf(colour.a, 1));
    gl->Uniform1f(painter->uniforms.shade, (float)ink.shade);

    gl->BindTexture(GL_TEXTURE_2D, painter->atlas.id);
    gl->BindVertexArray(painter->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, painter->vertex_buffer);
    if (fan->beams.count > MAX_LAYERS) {
        limit_layers(gl);
    }
    draw_triangles(gl, mesh->vertices.items, mesh->vertices.count);
    draw_triangles(gl, mesh->fringe.items, mesh->fringe.count);
    gl->Disable(GL_STENCIL_TEST);
}
