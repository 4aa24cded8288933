#include "render/gl/gl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <SDL_rwops.h>
#include <SDL_video.h>

#include "base/scalar.h"

// ---- The context ----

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

// ---- Files of the data folder ----

bool asset_read(Asset *file, const char *data_folder, const char *subfolder, const char *name,
                Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%s/%s/%s", data_folder, subfolder, name);
    size_t size = 0;
    file->bytes = SDL_LoadFile(path.items, &size);
    file->size = (int)size;
    if (file->bytes == NULL) {
        report_error(report, path.items, "this part of the game is missing or unreadable");
    }
    free(path.items);
    return file->bytes != NULL;
}

void asset_destroy(Asset *file)
{
    SDL_free(file->bytes);
    *file = (Asset){0};
}

// ---- Shader programs ----

enum {
    LOG_SIZE = 512,
    DEFINITION_SIZE = 48,
};

/// The shaders keep to what both languages have, so ES needs only another first line.
static const char ES_HEAD[] = "#version 300 es\nprecision highp float; precision highp int;";

static bool attach_stage(const Gl *gl, GLuint program, GLenum stage, const char *data_folder,
                         const char *name, int variant, Report *report)
{
    Asset file;
    if (!asset_read(&file, data_folder, "shaders", name, report)) {
        return false;
    }
    const GLuint shader = gl->CreateShader(stage);
    // Nothing may come before the first line, which names the language's version.
    const int head = (int)strcspn(file.bytes, "\n");
    char definition[DEFINITION_SIZE];
    snprintf(definition, sizeof definition, "\n#define VARIANT %d\n#line 2\n", variant);
    const GLchar *sources[] = {gl->is_es ? ES_HEAD : file.bytes, definition,
                               file.bytes + int_min(head + 1, file.size)};
    const GLint lengths[] = {gl->is_es ? -1 : head, -1, -1};
    gl->ShaderSource(shader, COUNT_OF(sources), sources, lengths);
    gl->CompileShader(shader);
    asset_destroy(&file);

    GLint compiled = GL_FALSE;
    char log[LOG_SIZE] = "";
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader); // It lives on until the program goes.
    if (!compiled) {
        report_error(report, NULL, "%s/shaders/%s does not compile: %s", data_folder, name, log);
    }
    return compiled;
}

static bool link_program(const Gl *gl, GLuint program, const char *vertex, const char *fragment,
                         Report *report)
{
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    if (!linked) {
        report_error(report, NULL, "the shaders %s and %s do not link: %s", vertex, fragment, log);
    }
    return linked;
}

GLuint shader_load(const Gl *gl, const char *data_folder, const char *vertex, const char *fragment,
                   int variant, Report *report)
{
    const GLuint program = gl->CreateProgram();
    if (attach_stage(gl, program, GL_VERTEX_SHADER, data_folder, vertex, variant, report) &&
        attach_stage(gl, program, GL_FRAGMENT_SHADER, data_folder, fragment, variant, report) &&
        link_program(gl, program, vertex, fragment, report)) {
        return program;
    }
    gl->DeleteProgram(program);
    return 0;
}
