// The editor's marks on the map: the cursor, what a stroke would do, the selection and its
// handles, the entities that have problems, and the solver's route.
#pragma once

#include "app/app.h"

void overlay_draw(const Editor *editor, Ui *ui);
