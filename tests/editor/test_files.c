#include <stdlib.h>

#include "formats/map_writer.h"
#include "game/entity.h"
#include "support/drafting.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/test.h"

static const char OTHER_MAP[] = "{\"tiles\": [\"@#\"]}";
static const char LDTK_MAP[] =
    "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": \"Solid\", "
    "\"__type\": \"IntGrid\", \"intGridValues\": [{\"value\": 1, \"identifier\": \"rock\"}]}]}, "
    "\"levels\": [{\"identifier\": \"Cave\", \"pxWid\": 16, \"pxHei\": 16, \"layerInstances\": "
    "[{\"__identifier\": \"Solid\", \"__type\": \"IntGrid\", \"layerDefUid\": 1, \"__cWid\": 2, "
    "\"__cHei\": 2, \"__gridSize\": 8, \"intGridCsv\": [0, 0, 1, 1]}]}]}";

static void assert_file(const char *path, const char *text)
{
    char *found = scratch_read(path);
    assert_string_equal(found, text);
    free(found);
}

static void assert_saving(Document *document, unsigned despite, DocumentSave result,
                          const char *message)
{
    Report report = {0};
    assert_int_equal(document_save(document, despite, &report), result);
    assert_reports(&report, message);
    assert_int_equal(report_error_count(&report) == 0, result == DOCUMENT_SAVED);
    report_destroy(&report);
}

TEST(shipped_maps_are_written_as_they_are_and_as_plain_levels)
{
    FileNames maps = shipped_maps();
    for (int i = 0; i < maps.count; i++) {
        Document *document = drafting_open(maps.items[i]);
        const TextBuffer text = document_text(document);
        assert_file(maps.items[i], text.items);
        free(text.items);

        const TextBuffer plain = map_writer_text(&document->level);
        Document *again = drafting_from_text(plain.items);
        assert_true(level_hash(&again->level, edition_numbered(EDITION_NEWEST)) ==
                    level_hash(&document->level, edition_numbered(EDITION_NEWEST)));
        assert_string_equal(again->level.name, document->level.name);
        free(plain.items);
        document_destroy(again);
        document_destroy(document);
    }
    system_free_names(&maps);
}

TEST(unknown_keys_travel_with_their_entity)
{
    Document *document = drafting_from_text(DRAFTING_ANNOTATED);
    drafting_assert_text(document, DRAFTING_ANNOTATED);
    edit_delete_entity(document, 0);
    edit_move_entity(document, 0, (Cell){5, 1});
    edit_set_entity_field(document, 0, LAMP_BURN, 0.1 + 0.2);
    edit_place_entity(document, &ENTITY_LAMP, (Cell){3, 1});
    drafting_assert_contains(
        document,
        "[\n    {\"type\": \"lamp\", \"x\": 5, \"y\": 1, \"burn\": 0.30000000000000004, "
        "\"tag\": {\"a\": [null, true]}},\n"
        "    {\"type\": \"hint\", \"x\": 9, \"y\": 2, \"radius\": 6.50, \"text\": \"Hi\"},\n"
        "    {\"type\": \"lamp\", \"x\": 3, \"y\": 1}\n  ]");
    document_destroy(document);
}

TEST(a_typed_map_is_tidied_and_keeps_its_line_ends)
{
    Document *document = drafting_from_text(
        "\xef\xbb\xbf{\"name\":\"\",\"tiles\":[\"@ jA\",\"#\"],\r\n\"entities\":[{\"type\":"
        "\"EMBER\",\"x\":1,\"y\":0,\"z\":[\r\n1,\r\n2]}]}");
    edit_set_name(document, "Gone again");
    edit_set_name(document, "");
    edit_set_chapter(document, 2);
    drafting_assert_text(document,
                         "{\r\n  \"chapter\": 2,\r\n  \"tiles\": [\r\n    \"@.Ja\",\r\n    "
                         "\"#...\"\r\n  ],\r\n  \"entities\": [\r\n    {\"type\": \"ember\", "
                         "\"x\": 1, \"y\": 0, \"z\": [1, 2]}\r\n  ]\r\n}\r\n");
    document_destroy(document);
}

TEST(a_problem_is_told_before_saving_and_can_be_mended_later)
{
    Document *document = drafting_from_text(OTHER_MAP);
    edit_place_entity(document, &ENTITY_SENTRY, (Cell){1, 0});
    assert_saving(document, SAVE_DESPITE_CONFLICT, DOCUMENT_HAS_PROBLEMS, "is inside rock");
    assert_file("map.json", OTHER_MAP);
    assert_saving(document, SAVE_DESPITE_PROBLEMS, DOCUMENT_SAVED, "");
    document_destroy(document);

    document = drafting_open("map.json");
    DocumentProblem problem;
    assert_int_equal(document_problems(document, &problem, 1), 1);
    assert_string_equal(problem.message, "the sentry at x 1, y 0 is inside rock");
    edit_fill(document, (Cell){1, 0}, TILE_OPEN);
    assert_saving(document, 0, DOCUMENT_SAVED, "");
    document_destroy(document);
}

TEST(a_file_changed_elsewhere_is_replaced_only_by_force)
{
    Document *document = drafting_from_text(DRAFTING_ANNOTATED);
    scratch_write("map.json", DRAFTING_ANNOTATED);
    assert_saving(document, 0, DOCUMENT_SAVED, "");
    scratch_write("map.json", OTHER_MAP);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_saving(document, SAVE_DESPITE_PROBLEMS, DOCUMENT_CONFLICT, "another program");
    }
    assert_file("map.json", OTHER_MAP);
    assert_saving(document, SAVE_DESPITE_CONFLICT, DOCUMENT_SAVED, "");
    assert_file("map.json", DRAFTING_ANNOTATED);
    assert_saving(document, 0, DOCUMENT_SAVED, "");
    document_destroy(document);

    document = drafting_open("new.json");
    assert_false(system_file_exists("new.json"));
    scratch_write("new.json", OTHER_MAP);
    assert_saving(document, 0, DOCUMENT_CONFLICT, "another program");
    document_destroy(document);
}

TEST(an_empty_file_starts_a_new_map_and_is_no_conflict)
{
    Document *document = drafting_from_text("");
    assert_false(document->is_on_disk);
    scratch_write("map.json", OTHER_MAP);
    assert_saving(document, 0, DOCUMENT_CONFLICT, "another program");
    scratch_write("map.json", "");
    assert_saving(document, 0, DOCUMENT_SAVED, "");
    Document *again = drafting_open("map.json");
    assert_true(again->is_on_disk &&
                level_hash(&again->level, edition_numbered(EDITION_NEWEST)) ==
                    level_hash(&document->level, edition_numbered(EDITION_NEWEST)));
    document_destroy(again);
    document_destroy(document);
}

TEST(reloading_takes_a_sound_file_and_ignores_a_broken_one)
{
    Document *document = drafting_from_rows(ROWS("@.."));
    edit_fill(document, (Cell){1, 0}, TILE_HARD);
    Report report = {0};
    scratch_write("map.json", "{\"tiles\": [");
    assert_false(document_reload(document, &report));
    assert_null(document_open("map.json", NULL, &report));
    drafting_assert_rows(document, ROWS("@&&"));
    assert_true(history_is_unsaved(document));
    scratch_write("map.json", DRAFTING_ANNOTATED);
    assert_true(document_reload(document, &report));
    drafting_assert_text(document, DRAFTING_ANNOTATED);
    assert_false(history_is_unsaved(document));
    assert_saving(document, 0, DOCUMENT_SAVED, "");
    assert_false(history_undo(document));
    report_destroy(&report);
    document_destroy(document);
}

TEST(a_foreign_file_is_saved_beside_itself_under_a_free_name)
{
    scratch_write("cave.json", LDTK_MAP);
    Document *document = drafting_open("cave.json");
    assert_string_equal(document->path, "cave-2.json");
    scratch_write("cave-2.json", OTHER_MAP);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_saving(document, SAVE_DESPITE_CONFLICT, DOCUMENT_SAVED, "");
        assert_string_equal(document->path, "cave-3.json");
    }
    assert_file("cave.json", LDTK_MAP);
    assert_file("cave-2.json", OTHER_MAP);
    Document *again = drafting_open("cave-3.json");
    assert_true(level_hash(&again->level, edition_numbered(EDITION_NEWEST)) ==
                level_hash(&document->level, edition_numbered(EDITION_NEWEST)));
    document_destroy(again);
    document_destroy(document);
}

TEST(a_file_that_has_become_foreign_is_spared_even_by_force)
{
    Document *document = drafting_from_text(OTHER_MAP);
    scratch_write("map.json", LDTK_MAP);
    assert_saving(document, SAVE_DESPITE_CONFLICT, DOCUMENT_SAVED, "");
    assert_string_equal(document->path, "map-2.json");
    assert_file("map.json", LDTK_MAP);
    document_destroy(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_maps_are_written_as_they_are_and_as_plain_levels),
        cmocka_unit_test(unknown_keys_travel_with_their_entity),
        cmocka_unit_test(a_typed_map_is_tidied_and_keeps_its_line_ends),
        cmocka_unit_test(a_problem_is_told_before_saving_and_can_be_mended_later),
        cmocka_unit_test(a_file_changed_elsewhere_is_replaced_only_by_force),
        cmocka_unit_test(an_empty_file_starts_a_new_map_and_is_no_conflict),
        cmocka_unit_test(reloading_takes_a_sound_file_and_ignores_a_broken_one),
        cmocka_unit_test(a_foreign_file_is_saved_beside_itself_under_a_free_name),
        cmocka_unit_test(a_file_that_has_become_foreign_is_spared_even_by_force),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
