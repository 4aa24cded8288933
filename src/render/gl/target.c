#include "render/gl/target.h"

#include <assert.h>

/// Returns it bound.
static GLuint framebuffer_of(const Gl *gl, Texture texture)
{
    GLuint framebuffer = 0;
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id, 0);
    return framebuffer;
}

bool target_resize(const Gl *gl, Target *target, Size size, Report *report)
{
    const Size old = target->texture.size;
    if (size.width == old.width && size.height == old.height) {
        return true;
    }
    target_destroy(gl, target);
    target->texture = texture_create(gl, size, NULL);
    target->framebuffer = framebuffer_of(gl, target->texture);
    if (target->has_stencil) {
        target->stencilled = framebuffer_of(gl, target->texture);
        gl->GenRenderbuffers(1, &target->stencil);
        gl->BindRenderbuffer(GL_RENDERBUFFER, target->stencil);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size.width, size.height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                                    target->stencil);
    }
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_destroy(gl, target);
        report_error(report, NULL, "the graphics driver cannot draw a picture of %dx%d pixels",
                     size.width, size.height);
        return false;
    }
    return true;
}

void target_destroy(const Gl *gl, Target *target)
{
    gl->DeleteFramebuffers(1, &target->framebuffer);
    gl->DeleteFramebuffers(1, &target->stencilled);
    gl->DeleteRenderbuffers(1, &target->stencil);
    texture_destroy(gl, &target->texture);
    *target = (Target){.has_stencil = target->has_stencil};
}

void target_bind(const Gl *gl, const Target *target)
{
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->Viewport(0, 0, target->texture.size.width, target->texture.size.height);
}

void target_bind_stencilled(const Gl *gl, const Target *target)
{
    assert(target->has_stencil);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->stencilled);
    gl->Viewport(0, 0, target->texture.size.width, target->texture.size.height);
}

void target_repeat(const Gl *gl, const Target *target)
{
    gl->BindTexture(GL_TEXTURE_2D, target->texture.id);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void target_paint(const Target *target, Canvas *canvas, Box uv, Colour colour)
{
    const View view = canvas->view;
    canvas->view = view_of_screen(target->texture.size);
    target_bind(canvas->gl, target);
    canvas_box(canvas, view_box(&canvas->view), uv, colour);
    canvas_flush(canvas);
    canvas->view = view;
}
