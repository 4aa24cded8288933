// A report's first errors, along the top of the window.
#pragma once

#include "base/report.h"
#include "render/ui/ui.h"

/// Draws at most `limit` of them.
void error_panel_draw(Ui *ui, const char *remark, const Report *report, int limit);
