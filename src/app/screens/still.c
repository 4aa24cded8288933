// A pause with no menu, which a reload leaves so that the changed map can be seen.
#include "app/screens/screens.h"

static void act(App *app, Action action)
{
    if (action == ACTION_PAUSE || action == ACTION_CONFIRM) {
        app_pop(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Resume"}, {0}});
}

const Screen STILL_SCREEN = {.act = act, .draw = draw};
