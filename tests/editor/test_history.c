#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "editor/model/commands.h"
#include "editor/model/record.h"
#include "support/drafting.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

static int around(Random *random, int reach)
{
    return random_below(random, 2 * reach + 1) - reach;
}

/// It may lie a little outside the map.
static Cell random_cell(Random *random, const Level *level)
{
    const int x = random_below(random, level->width + 4) - 2;
    return (Cell){x, random_below(random, level->height + 4) - 2};
}

static void edit_an_entity(Document *document, Random *random)
{
    const Level *level = &document->level;
    const int entity = random_below(random, level->entities.count + 1);
    const int choice = random_below(random, 4);
    const Cell cell = random_cell(random, level);
    if (entity == level->entities.count) {
        edit_place_entity(document, ENTITY_TYPES[random_below(random, ENTITY_TYPE_COUNT)], cell);
    } else if (choice == 0) {
        edit_delete_entity(document, entity);
    } else if (choice == 1) {
        edit_move_entity(document, entity, cell);
    } else if (choice == 2) {
        edit_set_entity_text(document, entity, text_of_number(cell.x).chars);
    } else if (level->entities.items[entity].type->field_count > 0) {
        const int field = random_below(random, level->entities.items[entity].type->field_count);
        edit_set_entity_field(document, entity, field, random_between(random, -20, 20));
    }
}

static void edit_a_region(Document *document, Random *random, Cell to)
{
    const Cell corner = document_nearest_cell(document, random_cell(random, &document->level));
    const CellRange region =
        region_between(corner, document_nearest_cell(document, (Cell){corner.x + 3, corner.y + 2}));
    const int choice = random_below(random, 5);
    if (choice == 0) {
        edit_move_region(document, region, to);
    } else if (choice == 1) {
        edit_mirror_region(document, region, (Flip)(to.x & 1));
    } else if (choice == 2) {
        edit_clear_region(document, region);
    } else if (choice == 3) {
        edit_move_marker(document, document->start, corner);
    } else {
        Level clip = region_copy(document, region);
        region_mirror_clip(&clip, (Flip)(to.x & 1));
        edit_paste(document, &clip, to);
        level_destroy(&clip);
    }
}

static void edit_at_random(Document *document, Random *random)
{
    const Cell a = random_cell(random, &document->level);
    const Cell b = random_cell(random, &document->level);
    const Tile tile = (Tile)random_below(random, TILE_KIND_COUNT);
    Margins margins = {.left = around(random, 3)};
    margins.top = around(random, 3);
    margins.right = around(random, 3);
    margins.bottom = around(random, 3);
    switch (random_below(random, 14)) {
    case 0:
        edit_paint(document, a, b, tile);
        break;
    case 1:
        edit_rectangle(document, a, b, tile);
        break;
    case 2:
        edit_fill(document, a, tile);
        break;
    case 3:
        edit_slope(document, a, b, (SlopeKind)(tile % SLOPE_KIND_COUNT));
        break;
    case 4:
        edit_resize(document, margins);
        break;
    case 5:
        edit_set_name(document, a.x > 3 ? TILES[tile].name : "");
        edit_set_chapter(document, a.y);
        break;
    case 6:
        edit_set_tuning(document, tile % TUNING_FIELD_COUNT, random_between(random, 0, 30));
        break;
    case 7:
    case 8:
        edit_a_region(document, random, a);
        break;
    default:
        edit_an_entity(document, random);
    }
}

/// Keeps a terrain up to date as the screen does, and checks it and the start against the level.
static void follow(Terrain *terrain, Document *document)
{
    const Level *level = &document->level;
    if (document->changes.rebuild) {
        terrain_destroy(terrain);
        *terrain = tile_terrain(level->tiles, level->width, level->height);
    }
    for (int i = 0; i < document->changes.cells.count; i++) {
        const Cell cell = document->changes.cells.items[i];
        terrain_set(terrain, cell, *level_tile(level, cell));
    }
    document_clear_changes(document);
    for (Cell cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            assert_int_equal(terrain_tile(terrain, cell), *level_tile(level, cell));
            assert_true((*level_tile(level, cell) == TILE_START) ==
                        cell_equals(cell, document->start));
        }
    }
    assert_true(document_contains(document, document->start));
}

static void assert_survives_saving(Document *document, const char *text)
{
    Report report = {0};
    const bool is_sound = document_problems(document, NULL, 0) == 0;
    assert_int_equal(document_save(document, 0, &report),
                     is_sound ? DOCUMENT_SAVED : DOCUMENT_HAS_PROBLEMS);
    assert_int_equal(document_save(document, SAVE_DESPITE_PROBLEMS, &report), DOCUMENT_SAVED);
    Document *again = drafting_open(document->path);
    drafting_assert_text(again, text);
    assert_true(level_hash(&again->level, edition_numbered(EDITION_NEWEST)) ==
                level_hash(&document->level, edition_numbered(EDITION_NEWEST)));
    document_destroy(again);
    report_destroy(&report);
}

static void edit_undo_and_redo(Random random)
{
    Document *document = drafting_from_text(DRAFTING_ANNOTATED);
    Terrain terrain = {0};
    char *texts[61] = {document_text(document).items}; // After each number of steps.
    for (int i = 1; i < COUNT_OF(texts); i++) {
        history_begin_stroke(document);
        for (int count = random_below(&random, 5); count >= 0; count--) {
            edit_at_random(document, &random);
            follow(&terrain, document);
        }
        const int ending = random_below(&random, 8);
        if (ending == 0) {
            history_cancel_stroke(document);
        } else if (document->history->open.count > 0) {
            history_end_stroke(document);
            free(texts[document->history->done_count]);
            texts[document->history->done_count] = document_text(document).items;
        }
        if (ending == 1) {
            history_undo(document);
        }
        drafting_assert_text(document, texts[document->history->done_count]);
    }
    assert_true(document->history->done_count > 10);
    while (history_undo(document)) {
        follow(&terrain, document);
        drafting_assert_text(document, texts[document->history->done_count]);
    }
    drafting_assert_text(document, DRAFTING_ANNOTATED);
    while (history_redo(document)) {
        follow(&terrain, document);
        drafting_assert_text(document, texts[document->history->done_count]);
    }
    assert_survives_saving(document, texts[document->history->done_count]);
    for (int i = 0; i < COUNT_OF(texts); i++) {
        free(texts[i]);
    }
    terrain_destroy(&terrain);
    document_destroy(document);
}

TEST(random_edits_undo_and_redo_through_the_same_files)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        edit_undo_and_redo((Random){.seed = seed});
    }
}

TEST(unsaved_follows_undo_and_redo)
{
    Document *document = drafting_from_rows(ROWS("@...."));
    Report report = {0};
    edit_paint(document, (Cell){0, 0}, (Cell){4, 0}, TILE_OPEN);
    assert_false(history_is_unsaved(document));
    edit_fill(document, (Cell){1, 0}, TILE_ROCK);
    assert_true(history_is_unsaved(document));
    assert_int_equal(document_save(document, 0, &report), DOCUMENT_SAVED);
    assert_false(history_is_unsaved(document));
    history_undo(document);
    assert_true(history_is_unsaved(document));
    history_redo(document);
    assert_false(history_is_unsaved(document));

    // As many steps as at the save, but other ones.
    history_undo(document);
    edit_fill(document, (Cell){1, 0}, TILE_HARD);
    assert_true(history_is_unsaved(document));
    assert_false(history_redo(document));
    document_destroy(document);
}

TEST(a_step_on_a_big_map_holds_only_what_changed)
{
    Document *document = drafting_from_rows(ROWS("@"));
    assert_false(edit_resize(document, (Margins){.right = TERRAIN_MAX_SIDE}));
    assert_true(edit_resize(document, (Margins){.right = 999, .bottom = 999}));
    document_clear_changes(document);
    edit_paint(document, (Cell){5, 5}, (Cell){7, 5}, TILE_ROCK);
    assert_int_equal(document->changes.cells.count, 3);
    assert_false(document->changes.rebuild);
    edit_fill(document, (Cell){500, 500}, TILE_BRITTLE);
    assert_true(document->changes.rebuild);
    const Step *steps = document->history->steps.items;
    assert_int_equal(steps[1].items[0].tiles.runs.count, 1);
    assert_int_equal(steps[2].items[0].tiles.runs.count, 1001);
    document_destroy(document);
}

TEST(undoing_the_first_edit_after_a_save_leaves_nothing_unsaved)
{
    Document *document = drafting_from_text("{\"tiles\": [\"@...\"]}");
    edit_paint(document, (Cell){1, 0}, (Cell){1, 0}, TILE_ROCK);
    assert_int_equal(document_save(document, 0, &(Report){0}), DOCUMENT_SAVED);
    edit_paint(document, (Cell){2, 0}, (Cell){2, 0}, TILE_ROCK);
    assert_true(history_is_unsaved(document));
    assert_true(history_undo(document));
    assert_false(history_is_unsaved(document));
    document_destroy(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_undo_and_redo_through_the_same_files),
        cmocka_unit_test(unsaved_follows_undo_and_redo),
        cmocka_unit_test(undoing_the_first_edit_after_a_save_leaves_nothing_unsaved),
        cmocka_unit_test(a_step_on_a_big_map_holds_only_what_changed),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
