// The editor's Select tool, its handles and its clipboard.
#include <string.h>

#include "editor/events.h"
#include "editor/model/record.h"
#include "support/drafting.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

static int step_count(const App *app)
{
    return app->editor->document->history->done_count;
}

static const EntitySpec *spec_of(const App *app, int entity)
{
    assert_in_range(entity, 0, app->editor->document->level.entities.count - 1);
    return &app->editor->document->level.entities.items[entity];
}

static void place(App *app, const EntityType *type, Cell cell)
{
    int index = 0;
    while (ENTITY_TYPES[index] != type) {
        index++;
    }
    editing_click_palette(app, TILE_KIND_COUNT + index);
    editing_drag(app, SDL_BUTTON_LEFT, cell, cell);
}

/// The drag goes by way of a second point, and must be one step to undo.
static void drag_by_way_of(App *app, Vec2 from, Vec2 between, Vec2 to)
{
    const int steps = step_count(app);
    editing_button(app, from, SDL_BUTTON_LEFT, SDL_PRESSED);
    editing_button(app, between, SDL_BUTTON_LEFT, SDL_PRESSED);
    editing_button(app, to, SDL_BUTTON_LEFT, SDL_RELEASED);
    editing_show(app);
    assert_int_equal(step_count(app), steps + 1);
}

static void drag_handle(App *app, HandleId handle, Vec2 to)
{
    Vec2 from;
    assert_true(geometry_handle_place(spec_of(app, app->editor->tools.selected), handle, &from));
    drag_by_way_of(app, from, vec2(0, 0), to);
}

static void pick_from_edit_menu(App *app, const char *label)
{
    const Layout layout = editing_layout(app);
    int row = 0;
    while (strcmp(shortcut_in_list(SHORTCUT_IN_EDIT, row)->label, label) != 0) {
        row++;
    }
    editing_click(app, box_centre(layout.menus[MENU_EDIT]));
    editing_click(app, box_centre(layout_row(layout.menu_items[MENU_EDIT], row)));
}

TEST(a_region_moves_mirrors_and_is_pasted_with_its_entities)
{
    App *app = editing_open_room();
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){4, 3}, (Cell){4, 3});
    TAP(app, SDLK_s, SDLK_LEFT, SDLK_SPACE);
    place(app, &ENTITY_SENTRY, (Cell){4, 2});
    TAP(app, SDLK_v, SDLK_ESCAPE);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){3, 2}, (Cell){4, 3});
    drag_by_way_of(app, vec2(3.5, 3.5), vec2(9.5, 4.5), vec2(5.5, 3.5));
    editing_expect_row(app, 3, ".@...J#...G.");
    editing_expect_row(app, 4, "############");
    assert_true(cell_equals(spec_of(app, 0)->cell, (Cell){6, 2}));

    const int steps = step_count(app);
    pick_from_edit_menu(app, "Copy");
    TAP_WITH(app, KMOD_LCTRL, SDLK_v);
    pick_from_edit_menu(app, "Mirror left to right");
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){8, 3}, (Cell){8, 3});
    editing_expect_row(app, 3, ".@...J##L.G.");
    assert_true(spec_of(app, 1)->cell.x == 7 && spec_of(app, 1)->settings[SENTRY_AIM] == 0);
    assert_int_equal(step_count(app), steps + 1);

    TAP_WITH(app, KMOD_LCTRL, SDLK_v);
    TAP(app, SDLK_LEFT, SDLK_DOWN, SDLK_ESCAPE);
    editing_expect_row(app, 3, ".@...J##L.G.");
    TAP_WITH(app, KMOD_LCTRL, SDLK_a);
    TAP(app, SDLK_m);
    editing_expect_row(app, 3, ".G.J##L...@.");
    TAP_WITH(app, KMOD_LCTRL, SDLK_x);
    editing_expect_row(app, 3, "..........@.");
    assert_int_equal(app->editor->preview->entities.count, 0);
    assert_int_equal(step_count(app), steps + 3);
    driver_close(app);
}

TEST(a_region_does_not_outlive_the_tiles_under_it)
{
    App *app = editing_open_room();
    TAP_WITH(app, KMOD_LCTRL, SDLK_a);
    TAP(app, SDLK_TAB, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN);
    editing_type(app, "5");
    TAP_WITH(app, KMOD_LCTRL, SDLK_d);
    assert_contains(app->notice.text, "Select something first");
    TAP_WITH(app, KMOD_LCTRL, SDLK_z, SDLK_a, SDLK_y, SDLK_c);
    assert_int_equal(app->clipboard.width, 0);
    driver_close(app);
}

TEST(the_clipboard_outlasts_the_room_and_the_editor)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    scratch_write("first.json", "{\"tiles\": [\"@.ab#L1\"]}");
    scratch_write("room.json", EDITING_ROOM);
    editing_open(app, "first.json");
    TAP_WITH(app, KMOD_LCTRL, SDLK_a, SDLK_c);
    TAP(app, SDLK_PAGEDOWN, SDLK_UP);
    TAP_WITH(app, KMOD_LCTRL, SDLK_v, SDLK_s);
    editing_expect_in_file("room.json", "\"..ab#L1.....\"");
    TAP(app, SDLK_F2);
    editor_open_new(app, ".");
    TAP(app, SDLK_UP);
    TAP_WITH(app, KMOD_LCTRL, SDLK_v, SDLK_s);
    editing_expect_in_file("01-room.json", "ab#L1");
    driver_close(app);
}

TEST(the_start_and_the_goal_are_dragged_and_never_cover_each_other)
{
    App *app = editing_open_room();
    TAP(app, SDLK_v);
    drag_by_way_of(app, vec2(10.5, 3.5), vec2(6.5, 4.5), vec2(5.5, 3.5));
    drag_by_way_of(app, vec2(1.5, 3.5), vec2(3.5, 3.5), vec2(5.5, 3.5));
    editing_expect_row(app, 3, "...@.G......");
    editing_expect_row(app, 4, "############");
    driver_close(app);
}

TEST(handles_reshape_an_entity_and_a_duplicate_keeps_that)
{
    App *app = editing_open_room();
    const Document *document = app->editor->document;
    place(app, &ENTITY_PLATFORM, (Cell){2, 0});
    drag_handle(app, HANDLE_RAIL, vec2(7.6, 1.2));
    drag_handle(app, HANDLE_SIZE, vec2(4.2, 3));
    drafting_assert_contains(document, "\"x\": 2, \"y\": 0, \"width\": 2, \"dx\": 4, \"dy\": 1}");
    place(app, &ENTITY_DOOR, (Cell){8, 0});
    drag_handle(app, HANDLE_SIZE, vec2(10.1, 1.9));
    drafting_assert_contains(document, "\"width\": 2, \"height\": 2}");
    place(app, &ENTITY_BEACON, (Cell){0, 1});
    drag_handle(app, HANDLE_AIM, vec2(5, 1.5));
    drafting_assert_contains(document, "\"y\": 1, \"aim\": 0}");
    place(app, &ENTITY_SENTRY, (Cell){6, 2});
    drag_handle(app, HANDLE_RANGE, vec2(9.5, -0.5));
    drag_handle(app, HANDLE_SPREAD, vec2(9.5, 2.5));
    drafting_assert_contains(document,
                             "\"x\": 6, \"y\": 2, \"aim\": 315, \"spread\": 90, \"range\": 4}");

    const int steps = step_count(app);
    TAP_WITH(app, KMOD_LCTRL, SDLK_d);
    TAP(app, SDLK_DOWN, SDLK_SPACE);
    drafting_assert_contains(document,
                             "\"x\": 7, \"y\": 3, \"aim\": 315, \"spread\": 90, \"range\": 4}");
    assert_int_equal(step_count(app), steps + 1);
    assert_int_equal(app->editor->tools.selected, 4);
    assert_int_equal(app->clipboard.width, 0);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(a_region_moves_mirrors_and_is_pasted_with_its_entities),
                     IN_SCRATCH(a_region_does_not_outlive_the_tiles_under_it),
                     IN_SCRATCH(the_clipboard_outlasts_the_room_and_the_editor),
                     IN_SCRATCH(the_start_and_the_goal_are_dragged_and_never_cover_each_other),
                     IN_SCRATCH(handles_reshape_an_entity_and_a_duplicate_keeps_that));
}
