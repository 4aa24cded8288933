#include "render/gl/gl.h"

#include <string.h>

#include <SDL_video.h>

#include "base/scalar.h"

void gl_request_context(bool is_es)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, is_es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

bool gl_load(Gl *gl, Report *report)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define GL_ROW(Result, name, ...) {"gl" #name, offsetof(Gl, name)},
        GL_FUNCTIONS(GL_ROW)
#undef GL_ROW
    };
    for (int i = 0; i < COUNT_OF(functions); i++) {
        void *address = SDL_GL_GetProcAddress(functions[i].name);
        if (address == NULL) {
            report_error(report, NULL, "OpenGL 3.3 is needed, but the driver lacks %s",
                         functions[i].name);
            return false;
        }
        // ISO C has no cast from an object pointer to a function pointer.
        memcpy((char *)gl + functions[i].offset, (const void *)&address, sizeof address);
    }
    int profile = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
    gl->is_es = profile == SDL_GL_CONTEXT_PROFILE_ES;
    return true;
}

void gl_declare_attribute(const Gl *gl, GLuint location, GLint count, GLenum type,
                          GLsizei vertex_size, size_t offset)
{
    gl->EnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    gl->VertexAttribPointer(location, count, type, GL_FALSE, vertex_size, (const void *)offset);
}
