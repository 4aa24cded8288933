// Saving and leaving, and the questions that keep either from losing work.
#pragma once

#include "app/editor/state.h"

/// Tells what is worth knowing about a file that has just been opened.
void saving_introduce(App *app);

void saving_save(App *app);

/// Goes on the errand, but asks first if there is unsaved work.
void saving_leave(App *app, Errand errand);
