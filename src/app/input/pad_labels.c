#include "app/input/pad_labels.h"

#include <assert.h>
#include <string.h>

// SDL has types for Joy-Cons only from 2.24 on, and none for Nintendo's other pads.
enum {
    VENDOR_NINTENDO = 0x057e,
    PRODUCT_GAMECUBE_ADAPTER = 0x0337,
    PRODUCT_LEFT_JOY_CON = 0x2006,
    PRODUCT_RIGHT_JOY_CON = 0x2007,
};

typedef enum Make {
    MAKE_XBOX,
    MAKE_PLAYSTATION,
    MAKE_NINTENDO,
    MAKE_RIGHT_JOY_CON, ///< Alone and held sideways, which turns its buttons a quarter round.
    MAKE_LEFT_JOY_CON,  ///< The same. Its buttons have no letters.
    MAKE_GAMECUBE,
    MAKE_COUNT,
} Make;

// clang-format off
static const char *const LABELS[PAD_CONTROL_END][MAKE_COUNT] = {
    [CONTROL_NONE] =       {"Start", "Options",  "+",     "+",     "-",     "Start"},
    [PAD_A] =              {"A",     "Cross",    "B",     "A",     "South", "A"},
    [PAD_B] =              {"B",     "Circle",   "A",     "X",     "East",  "X"},
    [PAD_X] =              {"X",     "Square",   "Y",     "B",     "West",  "B"},
    [PAD_Y] =              {"Y",     "Triangle", "X",     "Y",     "North", "Y"},
    [PAD_BACK] =           {"Back",  "Share",    "-",     "Back",  "Back",  "Back"},
    [PAD_LEFT_STICK] =     {"LS",    "L3",       "LS",    "Stick", "Stick", "LS"},
    [PAD_RIGHT_STICK] =    {"RS",    "R3",       "RS",    "RS",    "RS",    "RS"},
    [PAD_LEFT_SHOULDER] =  {"LB",    "L1",       "L",     "SL",    "SL",    "LB"},
    [PAD_RIGHT_SHOULDER] = {"RB",    "R1",       "R",     "SR",    "SR",    "Z"},
    [PAD_LEFT_TRIGGER] =   {"LT",    "L2",       "ZL",    "ZL",    "ZL",    "L"},
    [PAD_RIGHT_TRIGGER] =  {"RT",    "R2",       "ZR",    "ZR",    "ZR",    "R"},
    [PAD_UP] =             {"Up",    "Up",       "Up",    "Up",    "Up",    "Up"},
    [PAD_DOWN] =           {"Down",  "Down",     "Down",  "Down",  "Down",  "Down"},
    [PAD_LEFT] =           {"Left",  "Left",     "Left",  "Left",  "Left",  "Left"},
    [PAD_RIGHT] =          {"Right", "Right",    "Right", "Right", "Right", "Right"},
};
// clang-format on

PadModel pad_model(SDL_GameController *controller)
{
    if (controller == NULL) {
        return (PadModel){.name = ""};
    }
    const char *name = SDL_GameControllerName(controller);
    return (PadModel){
        .name = name != NULL ? name : "",
        .type = SDL_GameControllerGetType(controller),
        .vendor = SDL_GameControllerGetVendor(controller),
        .product = SDL_GameControllerGetProduct(controller),
        .has_right_stick = SDL_GameControllerHasAxis(controller, SDL_CONTROLLER_AXIS_RIGHTX),
    };
}

static Make nintendo_make(const PadModel *model)
{
    // Some drivers give a pair the number of one half, but only a pair has two sticks.
    const int single = model->has_right_stick ? 0 : model->product;
    if (single == PRODUCT_LEFT_JOY_CON || strstr(model->name, "Joy-Con (L)")) {
        return MAKE_LEFT_JOY_CON;
    }
    if (single == PRODUCT_RIGHT_JOY_CON || strstr(model->name, "Joy-Con (R)")) {
        return MAKE_RIGHT_JOY_CON;
    }
    return model->product == PRODUCT_GAMECUBE_ADAPTER ? MAKE_GAMECUBE : MAKE_NINTENDO;
}

static Make make_of(const PadModel *model)
{
    // A browser tells only a name, which may have the vendor's number in it.
    if (model->vendor == VENDOR_NINTENDO || strstr(model->name, "057e") ||
        strstr(model->name, "Joy-Con")) {
        return nintendo_make(model);
    }
    switch (model->type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return MAKE_NINTENDO;
    default:
        return MAKE_XBOX;
    }
}

const char *pad_label(const PadModel *model, Control control)
{
    assert(control >= 0 && control < PAD_CONTROL_END);
    return LABELS[control][make_of(model)];
}
