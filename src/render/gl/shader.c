#include "render/gl/shader.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "render/gl/asset.h"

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
        return false;
    }
    return true;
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
        return false;
    }
    return true;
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
