// Frames as PNG files.
#pragma once

#include "render/renderer.h"

/// Saves the renderer's last frame whole, or leaves the file as it was and reports why.
bool screenshot_save(const Renderer *renderer, const char *path, Report *report);
