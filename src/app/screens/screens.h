// What several screens share.
#pragma once

#include "app/app.h"
#include "app/ui/widgets.h"

/// Lets the lantern-bearer look round the cave behind the title and the ending.
void title_update_cave(App *app, double seconds);

/// Steps the stage with the devices' input, for as many ticks as `seconds` bring.
void play_advance(App *app, double seconds);

/// Opens the room select on the room that is being played, or that would be.
void rooms_open(App *app);

const char *rooms_chapter_name(int chapter);

/// How the run ended, in a band whose top is at the height `top`.
void result_draw_band(const App *app, Ui *ui, double top, double opacity);
