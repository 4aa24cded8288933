// Building shader programs from the files in the data folder.
#pragma once

#include "render/gl/gl.h"

/// Builds shaders/`vertex` and shaders/`fragment` under `data_folder`. In each, VARIANT is defined
/// as `variant`, so that one file can serve for several programs that have no branches. Returns 0
/// on failure. Release it with DeleteProgram.
GLuint shader_load(const Gl *gl, const char *data_folder, const char *vertex, const char *fragment,
                   int variant, Report *report);
