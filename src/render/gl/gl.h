// Access to OpenGL: its functions, looked up in the current context, and shader programs, built
// from the files of the data folder. All of it works in both OpenGL 3.3 core and OpenGL ES 3.0,
// which is what a browser has.
#pragma once

// Without this, SDL would include windows.h for it, which takes names such as Arc and near.
#if defined _WIN32 && !defined APIENTRY
#define APIENTRY __stdcall
#endif
#include <SDL_opengl.h>

#include "base/report.h"

/// Each row is a result, a name without its "gl", and the parameters.
// clang-format off
#define GL_FUNCTIONS(X) \
    X(void, AttachShader, GLuint, GLuint) \
    X(void, BindBuffer, GLenum, GLuint) \
    X(void, BindFramebuffer, GLenum, GLuint) \
    X(void, BindRenderbuffer, GLenum, GLuint) \
    X(void, BindTexture, GLenum, GLuint) \
    X(void, BindVertexArray, GLuint) \
    X(void, BlendFunc, GLenum, GLenum) \
    X(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum) \
    X(GLenum, CheckFramebufferStatus, GLenum) \
    X(void, Clear, GLbitfield) \
    X(void, CompileShader, GLuint) \
    X(GLuint, CreateProgram, void) \
    X(GLuint, CreateShader, GLenum) \
    X(void, DeleteBuffers, GLsizei, const GLuint *) \
    X(void, DeleteFramebuffers, GLsizei, const GLuint *) \
    X(void, DeleteProgram, GLuint) \
    X(void, DeleteRenderbuffers, GLsizei, const GLuint *) \
    X(void, DeleteShader, GLuint) \
    X(void, DeleteTextures, GLsizei, const GLuint *) \
    X(void, DeleteVertexArrays, GLsizei, const GLuint *) \
    X(void, Disable, GLenum) \
    X(void, DrawArrays, GLenum, GLint, GLsizei) \
    X(void, Enable, GLenum) \
    X(void, EnableVertexAttribArray, GLuint) \
    X(void, Finish, void) \
    X(void, Flush, void) \
    X(void, FramebufferRenderbuffer, GLenum, GLenum, GLenum, GLuint) \
    X(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint) \
    X(void, GenBuffers, GLsizei, GLuint *) \
    X(void, GenFramebuffers, GLsizei, GLuint *) \
    X(void, GenRenderbuffers, GLsizei, GLuint *) \
    X(void, GenTextures, GLsizei, GLuint *) \
    X(void, GenVertexArrays, GLsizei, GLuint *) \
    X(GLenum, GetError, void) \
    X(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    X(void, GetProgramiv, GLuint, GLenum, GLint *) \
    X(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *) \
    X(void, GetShaderiv, GLuint, GLenum, GLint *) \
    X(GLint, GetUniformLocation, GLuint, const GLchar *) \
    X(void, LinkProgram, GLuint) \
    X(void, PixelStorei, GLenum, GLint) \
    X(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *) \
    X(void, RenderbufferStorage, GLenum, GLenum, GLsizei, GLsizei) \
    X(void, ShaderSource, GLuint, GLsizei, const GLchar *const*, const GLint *) \
    X(void, StencilFunc, GLenum, GLint, GLuint) \
    X(void, StencilOp, GLenum, GLenum, GLenum) \
    X(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, \
      const void *) \
    X(void, TexParameteri, GLenum, GLenum, GLint) \
    X(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, \
      const void *) \
    X(void, Uniform1f, GLint, GLfloat) \
    X(void, Uniform4f, GLint, GLfloat, GLfloat, GLfloat, GLfloat) \
    X(void, Uniform4fv, GLint, GLsizei, const GLfloat *) \
    X(void, UseProgram, GLuint) \
    X(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *) \
    X(void, Viewport, GLint, GLint, GLsizei, GLsizei)
// clang-format on

/// `gl->Clear(...)` is glClear.
typedef struct Gl {
#define GL_DECLARE(Result, name, ...) Result(APIENTRY *name)(__VA_ARGS__);
    GL_FUNCTIONS(GL_DECLARE)
#undef GL_DECLARE
    bool is_es;
} Gl;

/// Asks SDL for the kind of context that the renderer needs. Call it before creating the window.
void gl_request_context(bool is_es);

/// Fills the table from the current context.
bool gl_load(Gl *gl, Report *report);

/// Has the bound vertex array read `count` numbers of `type`, at `offset` in each vertex of the
/// bound buffer, as the floats of the shader's input at `location`.
void gl_declare_attribute(const Gl *gl, GLuint location, GLint count, GLenum type,
                          GLsizei vertex_size, size_t offset);

// ---- Files of the data folder ----

/// A whole file, followed by a zero byte. All zeroes is no file.
typedef struct Asset {
    char *bytes;
    int size;
} Asset;

/// Reads `data_folder`/`subfolder`/`name`.
bool asset_read(Asset *file, const char *data_folder, const char *subfolder, const char *name,
                Report *report);
void asset_destroy(Asset *file);

/// Builds shaders/`vertex` and shaders/`fragment` under `data_folder`. In each, VARIANT is defined
/// as `variant`, so that one file can serve for several programs that have no branches. Returns 0
/// on failure. Release it with DeleteProgram.
GLuint shader_load(const Gl *gl, const char *data_folder, const char *vertex, const char *fragment,
                   int variant, Report *report);
