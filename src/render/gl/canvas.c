#include "render/gl/canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    VERTEX_CAPACITY = 3 * 2048,
    MAX_SETTINGS = 4, ///< As in canvas.vert.
};

struct CanvasVertex {
    float position[2];
    float uv[2];
    float form[3];
    Colour colour;
};

static const struct {
    const char *fragment_shader;
    GLenum source_factor; ///< The two arguments of glBlendFunc.
    GLenum destination_factor;
} BRUSHES[BRUSH_COUNT] = {
    [BRUSH_FLAT] = {"flat.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BRUSH_FILL] = {"flat.frag", GL_ONE, GL_ZERO},
    [BRUSH_SHAPE] = {"shape.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    // Lights that meet approach white, where a plain sum would burn out.
    [BRUSH_GLOW] = {"glow.frag", GL_ONE, GL_ONE_MINUS_SRC_COLOR},
    [BRUSH_LIGHT] = {"glow.frag", GL_DST_ALPHA, GL_ONE_MINUS_SRC_COLOR},
    [BRUSH_LIFT] = {"glow.frag", GL_DST_COLOR, GL_ONE},
    [BRUSH_IMAGE] = {"image.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BRUSH_COPY] = {"copy.frag", GL_ONE, GL_ZERO},
    [BRUSH_UNDERLAY] = {"copy.frag", GL_ONE_MINUS_DST_ALPHA, GL_ONE},
    [BRUSH_BRIGHTEN] = {"copy.frag", GL_DST_COLOR, GL_ONE},
    [BRUSH_VORONOI] = {"voronoi.frag", GL_ONE, GL_ZERO},
    [BRUSH_BEDROCK] = {"bedrock.frag", GL_ONE, GL_ZERO},
    [BRUSH_BOULDER] = {"boulder.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BRUSH_BACKDROP] = {"backdrop.frag", GL_ONE, GL_ZERO},
    [BRUSH_BACKDROP_PATTERN] = {"backdrop_pattern.frag", GL_ONE, GL_ZERO},
    [BRUSH_SKY] = {"sky.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BRUSH_SHEEN] = {"sheen.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [BRUSH_EYE] = {"eye.frag", GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
};

bool canvas_create(Canvas *canvas, const Gl *gl, const char *data_folder, Report *report)
{
    *canvas = (Canvas){.gl = gl, .vertices = memory_alloc(VERTEX_CAPACITY, sizeof(CanvasVertex))};
    gl->GenVertexArrays(1, &canvas->vertex_array);
    gl->GenBuffers(1, &canvas->buffer);
    gl->BindVertexArray(canvas->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    gl_declare_attribute(gl, 0, 2, GL_FLOAT, sizeof(CanvasVertex),
                         offsetof(CanvasVertex, position));
    gl_declare_attribute(gl, 1, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, uv));
    gl_declare_attribute(gl, 2, 3, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, form));
    gl_declare_attribute(gl, 3, 4, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, colour));

    for (int brush = 0; brush < BRUSH_COUNT; brush++) {
        canvas->programs[brush] =
            shader_load(gl, data_folder, "canvas.vert", BRUSHES[brush].fragment_shader, 0, report);
        if (canvas->programs[brush] == 0) {
            return false;
        }
    }
    return true;
}

void canvas_destroy(Canvas *canvas)
{
    const Gl *gl = canvas->gl;
    if (gl == NULL) {
        return;
    }
    for (int brush = 0; brush < BRUSH_COUNT; brush++) {
        gl->DeleteProgram(canvas->programs[brush]);
    }
    gl->DeleteBuffers(1, &canvas->buffer);
    gl->DeleteVertexArrays(1, &canvas->vertex_array);
    free(canvas->vertices);
    *canvas = (Canvas){0};
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->vertex_count == 0) {
        return;
    }
    const Gl *gl = canvas->gl;
    if (BRUSHES[canvas->brush].destination_factor == GL_ZERO) {
        gl->Disable(GL_BLEND);
    } else {
        gl->Enable(GL_BLEND);
        gl->BlendFunc(BRUSHES[canvas->brush].source_factor,
                      BRUSHES[canvas->brush].destination_factor);
    }
    gl->UseProgram(canvas->programs[canvas->brush]);
    gl->BindTexture(GL_TEXTURE_2D, canvas->texture);
    gl->BindVertexArray(canvas->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    gl->BufferData(GL_ARRAY_BUFFER, canvas->vertex_count * (GLsizeiptr)sizeof(CanvasVertex),
                   canvas->vertices, GL_STREAM_DRAW);
    gl->DrawArrays(GL_TRIANGLES, 0, canvas->vertex_count);
    canvas->vertex_count = 0;
}

void canvas_submit(Canvas *canvas)
{
    canvas_flush(canvas);
    canvas->gl->Flush();
}

void canvas_begin_mask(Canvas *canvas)
{
    const Gl *gl = canvas->gl;
    canvas_flush(canvas);
    gl->Clear(GL_STENCIL_BUFFER_BIT);
    gl->Enable(GL_STENCIL_TEST);
    gl->StencilFunc(GL_NEVER, 1, 0xff);
    gl->StencilOp(GL_REPLACE, GL_KEEP, GL_KEEP);
}

void canvas_end_mask(Canvas *canvas)
{
    canvas_flush(canvas);
    canvas->gl->StencilFunc(GL_EQUAL, 0, 0xff);
    canvas->gl->StencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

void canvas_drop_mask(Canvas *canvas)
{
    canvas_flush(canvas);
    canvas->gl->Disable(GL_STENCIL_TEST);
}

void canvas_use(Canvas *canvas, Brush brush, GLuint texture)
{
    if (brush != canvas->brush || texture != canvas->texture) {
        canvas_flush(canvas);
        canvas->brush = brush;
        canvas->texture = texture;
    }
}

void canvas_set(Canvas *canvas, const Vec4 *settings, int count)
{
    const Gl *gl = canvas->gl;
    const GLuint program = canvas->programs[canvas->brush];
    assert(count <= MAX_SETTINGS);
    canvas_flush(canvas);
    gl->UseProgram(program);
    gl->Uniform4fv(gl->GetUniformLocation(program, "brush_settings"), count, settings->numbers);
}

static void add_corner(Canvas *canvas, Corner corner)
{
    const Vec2 clip = view_to_clip(&canvas->view, corner.position);
    const Form form = canvas->form;
    canvas->vertices[canvas->vertex_count++] = (CanvasVertex){
        .position = {(float)clip.x, (float)clip.y},
        .uv = {(float)corner.uv.x, (float)corner.uv.y},
        .form = {(float)form.half_size.x, (float)form.half_size.y, (float)form.reach},
        .colour = corner.colour,
    };
}

/// Whether all three corners lie past one side of the view. The driver would find that too, but a
/// software one takes far longer.
static bool is_out_of_view(const CanvasVertex *corners)
{
    for (int axis = 0; axis < 2; axis++) {
        const float a = corners[0].position[axis];
        const float b = corners[1].position[axis];
        const float c = corners[2].position[axis];
        if ((a < -1 && b < -1 && c < -1) || (a > 1 && b > 1 && c > 1)) {
            return true;
        }
    }
    return false;
}

void canvas_triangle(Canvas *canvas, Corner a, Corner b, Corner c)
{
    if (canvas->vertex_count == VERTEX_CAPACITY) {
        canvas_flush(canvas);
    }
    add_corner(canvas, a);
    add_corner(canvas, b);
    add_corner(canvas, c);
    if (is_out_of_view(&canvas->vertices[canvas->vertex_count - 3])) {
        canvas->vertex_count -= 3;
    }
}

void canvas_quad(Canvas *canvas, Corner a, Corner b, Corner c, Corner d)
{
    canvas_triangle(canvas, a, b, c);
    canvas_triangle(canvas, a, c, d);
}

void canvas_polygon(Canvas *canvas, const Corner *corners, int count)
{
    for (int i = 2; i < count; i++) {
        canvas_triangle(canvas, corners[0], corners[i - 1], corners[i]);
    }
}

void canvas_box(Canvas *canvas, Box box, Box uv, Colour colour)
{
    canvas_quad(canvas, (Corner){box.min, uv.min, colour},
                (Corner){vec2(box.max.x, box.min.y), vec2(uv.max.x, uv.min.y), colour},
                (Corner){box.max, uv.max, colour},
                (Corner){vec2(box.min.x, box.max.y), vec2(uv.min.x, uv.max.y), colour});
}

void canvas_cover(Canvas *canvas, const Target *target, Box uv)
{
    const View view = canvas->view;
    canvas->view = view_of_screen(target->texture.size);
    target_bind(canvas->gl, target);
    canvas_box(canvas, view_box(&canvas->view), uv, (Colour){0});
    canvas_flush(canvas);
    canvas->view = view;
}
