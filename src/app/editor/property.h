// What the panel can set: the selected entity's text and fields, or else the map's name, chapter,
// size and tuning.
#pragma once

#include <stdbool.h>

#include "game/field.h"

typedef struct Editor Editor;

typedef struct Property {
    const Field *field; ///< Its name, help and bounds.
    double value;
    const char *text; ///< NULL for a number.
} Property;

int property_count(const Editor *editor);
Property property_get(const Editor *editor, int index);

/// Takes the nearest value that is allowed.
void property_set_number(Editor *editor, int index, double value);

/// Sets the one text in the list. Returns false if it is too long or not UTF-8.
bool property_set_text(Editor *editor, const char *text);

/// Moves a number by `steps` of a size that suits its bounds.
void property_step(Editor *editor, int index, int steps);
