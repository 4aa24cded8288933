// An item's id is its row of OPTIONS.
#include <stddef.h>

#include "screens/screens.h"

typedef struct Option {
    const char *group; ///< The heading of a group that starts at this option, or NULL.
    const char *label;
    ItemKind kind; ///< A slider is an int of Settings, and a switch a bool.
    size_t offset;
    const char *help;
    int least;
} Option;

#define SLIDER(member) ITEM_SLIDER, offsetof(Settings, member)
#define SWITCH(member) ITEM_SWITCH, offsetof(Settings, member)

// clang-format off
static const Option OPTIONS[] = {
    {"Sound", "Music", SLIDER(music_volume), .help = "The volume of the music."},
    {NULL, "Effects", SLIDER(effects_volume), .help = "The volume of everything else."},
    {"Picture", "Fullscreen", SWITCH(fullscreen), .help = "F11 switches it too, at any time."},
    {NULL, "Resolution", SLIDER(resolution), "Fewer pixels for the world are quicker to draw. Text stays sharp.", SETTINGS_MIN_RESOLUTION},
    {NULL, "Auto resolution", SWITCH(auto_resolution), .help = "Lowers the resolution while the game cannot keep up."},
    {NULL, "Screen shake", SWITCH(shake), .help = "Impacts jolt the view."},
    {NULL, "Flashes", SWITCH(flashes), .help = "Turn it off, and nothing blinks or flashes brightly."},
    {"Play", "Aim by toggle", SWITCH(aim_toggle), .help = "One press starts to aim and the next fires, with nothing to hold."},
    {NULL, "Ghost", SWITCH(ghost), .help = "Race your best run of each room."},
    {NULL, "Timer", SWITCH(timer), .help = "Shows the time in the corner. Times are kept either way."},
    {"Assists", "Game speed", SLIDER(game_speed), "Slows everything down. A time set this way is marked.", SETTINGS_MIN_GAME_SPEED},
    {NULL, "Invincible", SWITCH(invincible), .help = "Only being crushed can harm you. A time set this way is marked."},
};
// clang-format on

enum {
    PICK_CONTROLS = COUNT_OF(OPTIONS),
};

static const double HALF_WIDTH = 6.6;

static int read_option(const Settings *settings, const Option *option)
{
    const void *member = (const char *)settings + option->offset;
    return option->kind == ITEM_SLIDER ? *(const int *)member : *(const bool *)member;
}

static void write_option(Settings *settings, const Option *option, int value)
{
    void *member = (char *)settings + option->offset;
    if (option->kind == ITEM_SLIDER) {
        *(int *)member = value;
    } else {
        *(bool *)member = value != 0;
    }
}

static void list(const App *app, Menu *menu)
{
    double y = -7.45;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        y += option->group ? 1.22 : 0.94;
        menu_add(menu, (MenuItem){i, option->kind, option->label,
                                  box_around(vec2(0, y), vec2(HALF_WIDTH, 0.42)),
                                  read_option(&app->storage.settings, option), option->least});
    }
    menu_add_to_foot(menu, -3.2, PICK_CONTROLS, "Controls");
    menu_add_to_foot(menu, 3.2, PICK_BACK, "Back");
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_CONTROLS) {
        app_push(app, &CONTROLS_SCREEN);
    } else if (choice.id == PICK_BACK) {
        app_pop(app);
    } else {
        write_option(&app->storage.settings, &OPTIONS[choice.id], choice.value);
        app_apply_settings(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    const int focus = app->menu.focus;
    widget_page(ui, "Options", PAGE_HEADING_Y);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (OPTIONS[i].group) {
            widget_label(ui, vec2(-HALF_WIDTH - 0.45, box_centre(app->menu.items[i].box).y),
                         INK_QUIET, ALIGN_RIGHT, OPTIONS[i].group);
        }
    }
    widget_label(ui, vec2(0, PAGE_HELP_Y), INK_PLAIN, ALIGN_CENTRE,
                 focus < COUNT_OF(OPTIONS) ? OPTIONS[focus].help : "");
    widget_usual_prompts(ui, app->devices);
}

const Screen OPTIONS_SCREEN = {.list = list, .pick = pick, .draw = draw};
