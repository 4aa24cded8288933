// The editor's ways from one room to another, none of which may lose work.

#include "editor/model/commands.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

static const char PAINTED[] = "\".#..........\"";

static void expect_room(const App *app, const char *name)
{
    assert_ptr_equal(app_top(app), &EDITOR_SCREEN);
    assert_string_equal(system_file_name(app->editor->document->path), name);
}

static void save_as(App *app, const char *name)
{
    TAP_WITH(app, KMOD_LCTRL | KMOD_LSHIFT, SDLK_s);
    editing_enter(app, name);
}

static App *edit_pack(const char *manifest)
{
    App *app = driver_open();
    scratch_make_folder("pack");
    scratch_write("pack/pack.json", manifest);
    scratch_write("pack/07-a.json", EDITING_ROOM);
    scratch_write("pack/b.json", "{\"tiles\": [");
    scratch_write("pack/c.json", EDITING_ROOM);
    editing_open(app, "pack");
    editing_show(app);
    return app;
}

TEST(next_and_previous_follow_the_pack_ask_first_and_pass_over_damage)
{
    App *app = edit_pack("{\"rooms\": [\"c.json\", \"b.json\", \"07-a.json\"]}");
    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_PAGEUP);
    assert_contains(app->notice.text, "no room before");
    TAP(app, SDLK_PAGEDOWN, SDLK_ESCAPE);
    expect_room(app, "c.json");
    TAP(app, SDLK_PAGEDOWN, SDLK_RETURN);
    expect_room(app, "07-a.json");
    assert_contains(app->notice.text, "passed over");
    editing_expect_in_file("pack/c.json", PAINTED);

    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_PAGEUP, SDLK_DOWN, SDLK_RETURN);
    expect_room(app, "c.json");
    editing_expect_in_file("pack/07-a.json", EDITING_ROOM);
    TAP(app, SDLK_UP, SDLK_UP, SDLK_SPACE);
    driver_close(app); // Giving up one room's work gave up no other's.
    assert_true(system_file_exists("pack/c.json.unsaved"));
}

TEST(a_new_room_follows_the_numbered_ones_and_is_told_if_the_pack_leaves_it_out)
{
    App *app = edit_pack("{\"rules\": 1, \"rooms\": [\"c.json\"]}");
    TAP_WITH(app, KMOD_LCTRL, SDLK_n);
    expect_room(app, "08-room.json");
    TAP(app, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_n);
    TAP(app, SDLK_RETURN);
    expect_room(app, "09-room.json");
    assert_contains(app->notice.text, "add it to \"rooms\" in pack.json");

    save_as(app, "../caves/first");
    editing_expect_in_file("caves/first.json", "\"rules\": 1");
    assert_string_equal(app->notice.text, "Saved first.json");
    driver_close(app);
}

TEST(save_as_replaces_no_file_unasked_and_never_a_foreign_one)
{
    static const char TILED[] =
        "{\"type\": \"map\", \"tiledversion\": \"1.10\", \"layers\": [], \"tilesets\": []}";
    App *app = edit_pack("{}");
    scratch_write("pack/tiled.json", TILED);
    TAP(app, SDLK_UP, SDLK_SPACE);
    const char *const refused[] = {"pack", "tiled.json", "no/such/folder", " "};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        save_as(app, refused[i]);
        assert_true(app->notice.text[0] != '\0' && history_is_unsaved(app->editor->document));
        TAP(app, SDLK_ESCAPE);
        expect_room(app, "07-a.json");
    }
    editing_expect_in_file("pack/tiled.json", TILED);
    editing_expect_in_file("pack/pack.json", "{}");

    save_as(app, "c");
    TAP(app, SDLK_RETURN);
    editing_expect_in_file("pack/c.json", EDITING_ROOM);
    TAP(app, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN);
    expect_room(app, "c.json");
    editing_expect_in_file("pack/c.json", PAINTED);
    editing_expect_in_file("pack/07-a.json", EDITING_ROOM);
    driver_close(app);
}

TEST(open_and_a_dropped_file_keep_the_work_if_the_other_map_is_damaged)
{
    App *app = edit_pack("{}");
    TAP(app, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_o);
    editing_enter(app, "missing");
    assert_contains(app->notice.text, "no file");
    TAP(app, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN); // Past "../" and 07-a.json to b.json.
    TAP(app, SDLK_DOWN, SDLK_RETURN);
    assert_contains(app->notice.text, "cannot open");
    assert_true(history_is_unsaved(app->editor->document) && !app->editor->gives_up_work);

    TAP(app, SDLK_F5);
    driver_push_drop("pack/c.json");
    TAP(app, SDLK_RETURN);
    expect_room(app, "c.json");
    editing_expect_in_file("pack/07-a.json", PAINTED);

    scratch_write("above.json", EDITING_ROOM);
    TAP_WITH(app, KMOD_LCTRL, SDLK_o);
    TAP(app, SDLK_DOWN, SDLK_RETURN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    expect_room(app, "above.json");
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(next_and_previous_follow_the_pack_ask_first_and_pass_over_damage),
        IN_SCRATCH(a_new_room_follows_the_numbered_ones_and_is_told_if_the_pack_leaves_it_out),
        IN_SCRATCH(save_as_replaces_no_file_unasked_and_never_a_foreign_one),
        IN_SCRATCH(open_and_a_dropped_file_keep_the_work_if_the_other_map_is_damaged));
}
