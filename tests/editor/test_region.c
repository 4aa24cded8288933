#include <stdlib.h>

#include "base/trig.h"
#include "editor/model/commands.h"
#include "game/game.h"
#include "support/drafting.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

static const char MACHINES[] =
    "{\"tiles\": [\"............\", \"............\", \"............\", \"............\","
    " \"...........@\", \"############\"], \"entities\": ["
    "{\"type\": \"sentry\", \"x\": 1, \"y\": 1, \"aim\": 30, \"range\": 1, \"sweep\": 25, "
    "\"offset\": 0.3},"
    "{\"type\": \"beacon\", \"x\": 9, \"y\": 0, \"aim\": 200, \"range\": 1, \"sweep\": 40},"
    "{\"type\": \"platform\", \"x\": 2, \"y\": 3, \"width\": 4, \"dx\": 2.5, \"dy\": -1, "
    "\"offset\": 0.2},"
    "{\"type\": \"door\", \"x\": 7, \"y\": 1, \"width\": 2, \"comment\": \"kept\"},"
    "{\"type\": \"lamp\", \"x\": 0, \"y\": 4}]}";

static CellRange whole(const Document *document)
{
    return (CellRange){{0, 0}, {document->level.width - 1, document->level.height - 1}};
}

TEST(every_slope_and_mirror_has_its_image)
{
    Document *document = drafting_from_rows(ROWS("@JL7Fabcd.", "wxyz1234m=", "%&-^G!*#.."));
    assert_true(edit_mirror_region(document, whole(document), FLIP_LEFT_RIGHT));
    drafting_assert_rows(document, ROWS(".abcd7FJL@", "=m3412wxyz", "..#*!G^-&%"));
    assert_true(cell_equals(document->start, (Cell){9, 0}));

    assert_false(edit_mirror_region(document, whole(document), FLIP_UPSIDE_DOWN));
    assert_true(edit_mirror_region(document, (CellRange){{5, 0}, {5, 2}}, FLIP_UPSIDE_DOWN));
    drafting_assert_rows(document, ROWS(".abcdGFJL@", "=m3414wxyz", "..#*!J^-&%"));
    document_destroy(document);
}

TEST(a_mirrored_room_runs_as_the_mirror_image_of_the_first)
{
    Document *first = drafting_from_text(MACHINES);
    Document *second = drafting_from_text(MACHINES);
    assert_true(edit_mirror_region(second, whole(second), FLIP_LEFT_RIGHT));
    Game *a = game_create(&first->level, level_edition(&first->level));
    Game *b = game_create(&second->level, level_edition(&second->level));
    for (int tick = 0; tick < 200; tick++) {
        for (int i = 0; i < a->entities.count; i++) {
            assert_near(entity_centre(a, i).x, 12 - entity_centre(b, i).x, 1e-6);
            assert_near(entity_centre(a, i).y, entity_centre(b, i).y, 1e-6);
        }
        const Entity *own = a->entities.items;
        const Entity *image = b->entities.items;
        assert_near(trig_turn(180 - own[0].sentry.aim, image[0].sentry.aim), 0, 1e-6);
        assert_near(trig_turn(180 - own[1].beacon.aim, image[1].beacon.aim), 0, 1e-6);
        game_step(a, (Input){0});
        game_step(b, (Input){0});
    }
    game_destroy(a);
    game_destroy(b);

    assert_true(edit_mirror_region(second, whole(second), FLIP_UPSIDE_DOWN));
    drafting_assert_contains(second, "\"y\": 4, \"aim\": 210");
    drafting_assert_contains(second, "\"dx\": -2.5, \"dy\": 1,");
    assert_true(edit_mirror_region(second, whole(second), FLIP_LEFT_RIGHT));
    assert_true(edit_mirror_region(second, whole(second), FLIP_UPSIDE_DOWN));
    const TextBuffer text = document_text(first);
    drafting_assert_text(second, text.items);
    free(text.items);
    document_destroy(first);
    document_destroy(second);
}

TEST(a_region_stays_on_the_map_and_the_start_is_never_lost_or_doubled)
{
    Document *document = drafting_from_rows(ROWS("@J%...", "###..G"));
    const CellRange moved = edit_move_region(document, (CellRange){{0, 0}, {2, 0}}, (Cell){9, -4});
    drafting_assert_rows(document, ROWS("...@J%", "###..G"));
    Level clip = region_copy(document, moved);
    edit_paste(document, &clip, (Cell){0, 1});
    edit_paste(document, &clip, (Cell){1, 0});
    drafting_assert_rows(document, ROWS("..J@J%", ".J%..G"));
    assert_false(edit_move_marker(document, (Cell){5, 1}, (Cell){3, 0}));
    edit_clear_region(document, whole(document));
    drafting_assert_rows(document, ROWS("...@..", "......"));
    level_destroy(&clip);
    document_destroy(document);
}

TEST(a_paste_leaves_out_what_passes_the_map_or_the_limit)
{
    Document *source = drafting_from_text(MACHINES);
    Level clip = region_copy(source, whole(source));
    Document *document = drafting_from_rows(ROWS("...", "..@"));
    edit_paste(document, &clip, (Cell){0, 0});
    assert_int_equal(document->level.entities.count, 1);
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        edit_paste(source, &clip, (Cell){0, 0});
    }
    assert_int_equal(source->level.entities.count, LEVEL_MAX_ENTITIES);
    level_destroy(&clip);
    document_destroy(source);
    document_destroy(document);
}

TEST(a_handle_that_is_dragged_to_where_it_is_changes_nothing)
{
    Document *document = drafting_from_text(MACHINES);
    int handles = 0;
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        edit_place_entity(document, ENTITY_TYPES[i], (Cell){3, 1});
    }
    document_clear_changes(document);
    for (int i = 0; i < document->level.entities.count; i++) {
        for (HandleId handle = 0; handle < HANDLE_COUNT; handle++) {
            Vec2 place;
            if (geometry_handle_place(&document->level.entities.items[i], handle, &place)) {
                edit_drag_handle(document, i, handle, place);
                handles++;
            }
        }
    }
    assert_true(handles > 15 && !document->changes.entities);
    edit_drag_handle(document, 3, HANDLE_SIZE, vec2(-50, 500));
    drafting_assert_contains(document, "\"width\": 1, \"comment\": \"kept\", \"height\": 32");
    document_destroy(document);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(every_slope_and_mirror_has_its_image),
                     IN_SCRATCH(a_mirrored_room_runs_as_the_mirror_image_of_the_first),
                     IN_SCRATCH(a_region_stays_on_the_map_and_the_start_is_never_lost_or_doubled),
                     IN_SCRATCH(a_paste_leaves_out_what_passes_the_map_or_the_limit),
                     IN_SCRATCH(a_handle_that_is_dragged_to_where_it_is_changes_nothing));
}
