// Keeps the editor's picture of the document, and its list of problems, in step with the edits.
#pragma once

#include "app/app.h"

void preview_create(App *app);

/// Takes the document's changes. A changed tile updates only the areas and edges that it touches.
void preview_update(App *app);
