// A few wrapped lines of text on a panel, with each {button} shown as the cap of its key.
#pragma once

#include "render/ui/key_names.h"
#include "render/ui/lettering.h"

/// Lengths are pixels.
typedef struct HintPanel {
    const char *text; ///< UTF-8. Braces round anything but a button's name stay as they are.
    const KeyNames *keys;
    Vec2 centre;  ///< It moves from here as far as it must to stay on the screen.
    double width; ///< Lines wrap at this.
    double opacity;
} HintPanel;

/// The canvas needs a view_of_screen.
void hint_panel_draw(const Lettering *lettering, Canvas *canvas, const HintPanel *panel);
