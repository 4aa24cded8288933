// Building shader programs from the files in the data folder.
#pragma once

#include "render/gl/gl.h"

/// Builds shaders/`vertex` and shaders/`fragment` under `data_folder`. Returns 0 on failure.
/// Release it with DeleteProgram.
GLuint shader_load(const Gl *gl, const char *data_folder, const char *vertex, const char *fragment,
                   Report *report);
