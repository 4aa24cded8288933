// What is printed on each make of pad.
#pragma once

#include <SDL_gamecontroller.h>

#include "formats/bindings.h"

/// What SDL can tell of a pad.
typedef struct PadModel {
    const char *name;
    SDL_GameControllerType type;
    Uint16 vendor, product; ///< USB's numbers, or 0.
    bool has_right_stick;
} PadModel;

/// `controller` may be NULL. The name lasts while it is open.
PadModel pad_model(SDL_GameController *controller);

/// For CONTROL_NONE, it is the name of Start.
const char *pad_label(const PadModel *model, Control control);
