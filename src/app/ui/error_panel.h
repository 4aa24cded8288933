// A report's first errors, in a panel across the page.
#pragma once

#include "base/report.h"
#include "render/ui/ui.h"

/// Draws at most `limit` of them.
void error_panel_draw(Ui *ui, double top, const char *remark, const Report *report, int limit);
