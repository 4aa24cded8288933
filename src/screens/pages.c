// What the lists of packs and of rooms share: pages, and the buttons at their foot.
#include <SDL.h>

#include "screens/screens.h"

static const double BUTTON_PITCH = 5.9;

void pages_list_foot(const App *app, Menu *menu, int page_count, const char *new_label)
{
    const double middle = new_label != NULL ? BUTTON_PITCH / 2 : 0;
    menu_add_to_foot(menu, middle, PICK_BACK, "Back");
    if (new_label != NULL) {
        menu_add_to_foot(menu, -middle, PICK_NEW, new_label);
    }
    if (app_page(app) > 0) {
        menu_add_to_foot(menu, -middle - BUTTON_PITCH, PICK_PREVIOUS_PAGE, "Previous page");
    }
    if (app_page(app) + 1 < page_count) {
        menu_add_to_foot(menu, middle + BUTTON_PITCH, PICK_NEXT_PAGE, "Next page");
    }
}

void pages_turn_to(App *app, int page, int id)
{
    app->screens[app->screen_count - 1].page = page;
    app_list_menu(app);
    app->menu.focus = 0;
    for (int i = 0; i < app->menu.count; i++) {
        app->menu.focus = app->menu.items[i].id == id ? i : app->menu.focus;
    }
}

bool pages_pick(App *app, int id)
{
    if (id == PICK_BACK) {
        app_pop(app);
    } else if (id == PICK_PREVIOUS_PAGE || id == PICK_NEXT_PAGE) {
        pages_turn_to(app, app_page(app) + (id == PICK_NEXT_PAGE ? 1 : -1), id);
    } else {
        return false;
    }
    return true;
}

bool pages_handle(App *app, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const int wheel = event->type == SDL_MOUSEWHEEL ? event->wheel.y : 0;
    const bool goes_on = key == SDLK_PAGEDOWN || wheel < 0;
    const int id = goes_on ? PICK_NEXT_PAGE : PICK_PREVIOUS_PAGE;
    const Screen *top = app_top(app);
    const bool turns = top->handle == pages_handle && (goes_on || key == SDLK_PAGEUP || wheel > 0);
    for (int i = 0; i < app->menu.count && turns; i++) {
        if (app->menu.items[i].id == id) {
            top->pick(app, (Choice){CHOICE_PICK, .id = id});
            app->menu.focus = 0;
            return true;
        }
    }
    return false;
}

void pages_draw_number(const App *app, Ui *ui, int page_count)
{
    if (page_count > 1) {
        widget_label(ui, vec2(11.3, PAGE_FOOTNOTE_Y), INK_QUIET, ALIGN_RIGHT,
                     widget_format("Page %d of %d", app_page(app) + 1, page_count).chars);
    }
}
