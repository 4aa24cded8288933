// Paths as Windows spells them, and saves that meet its rules for sharing a file.
#include <SDL.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/pack.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_map.h"

// It comes last, as it defines names such as SEVERITY_ERROR.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    RIVAL_BYTES = 40000,
    RIVAL_SAVES = 40,
};

static void assert_path(char *found, const char *wanted)
{
    assert_string_equal(found, wanted);
    free(found);
}

static void assert_holds(const char *path, const char *wanted)
{
    assert_path(scratch_read(path), wanted);
}

static bool save(const char *path, const char *text)
{
    Report report = {0};
    system_write_file(path, text, strlen(text), &report);
    return report_flush(&report);
}

static void assert_not_saved(const char *path, const char *cause)
{
    Report report = {0};
    assert_false(system_write_file(path, "new", 3, &report));
    assert_reports(&report, cause);
    assert_false(system_file_exists(".fanlight-0.tmp"));
    report_destroy(&report);
}

static void assert_not_writable(const char *path, const char *cause)
{
    Report report = {0};
    assert_false(system_can_write_file(path, &report));
    report_destroy(&report);
    assert_not_saved(path, cause);
}

/// The path with its drive, as Explorer would give it. Release it with `free`.
static char *full_path(const char *path)
{
    char *full = _fullpath(NULL, path, 0);
    assert_true(full != NULL && full[1] == ':' && strchr(full, '/') == NULL);
    return full;
}

TEST(a_path_parts_at_either_slash_and_after_a_drive)
{
    assert_string_equal(system_file_name("C:\\été/地図\\a.json"), "a.json");
    assert_string_equal(system_file_name("C:a.json"), "a.json");
    assert_path(system_folder_of("C:\\été\\a.json"), "C:\\été\\");
    assert_path(system_join_path("C:\\", "a.json"), "C:\\a.json");
    assert_path(system_path_beside("C:\\été\\a.tmx", "..\\b.tsx"), "C:\\été\\..\\b.tsx");
    assert_path(system_path_beside("C:\\été\\a.tmx", "D:/b.tsx"), "D:/b.tsx");
    assert_true(system_is_absolute("\\\\server\\a.json") && system_is_absolute("\\a.json"));
    assert_false(system_is_absolute("été\\a.json"));
}

TEST(names_in_any_script_reach_the_disk_as_they_are)
{
    scratch_make_folder("été\\Карты");
    char *path = full_path("été\\Карты\\地図 🔦.json");
    FileStamp stamp = system_file_stamp(path);
    assert_true(save(path, "old") && system_file_changed(path, &stamp));
    assert_true(save(path, "new") && system_file_changed(path, &stamp));
    assert_holds(path, "new");
    assert_true(GetFileAttributesW(L"été\\Карты\\地図 🔦.json") != INVALID_FILE_ATTRIBUTES);
    assert_true(system_is_same_file(path, "ÉTÉ/карты/地図 🔦.JSON"));

    FileNames names = {0};
    assert_true(system_list_folder("été\\Карты\\", &names, &(Report){0}));
    assert_int_equal(names.count, 1);
    assert_string_equal(names.items[0], "地図 🔦.json");
    system_free_names(&names);

    char *real = system_real_path(path);
    assert_true(real != NULL && real[1] == ':');
    assert_contains(real, "/été/Карты/地図 🔦.json");
    free(real);
    free(path);
}

TEST(a_tileset_is_found_through_backslashes)
{
    scratch_make_folder("été/kit");
    tiled_map_write("été/kit/набор.tsj", "{'tiles':[{'id':0,'type':'hard'}]}");
    tiled_map_write("été/a.tmj", "{'type':'map','tilewidth':8,'tileheight':8,'width':1,'height':2,"
                                 "'tilesets':[{'firstgid':1,'source':'kit/набор.tsj'}],"
                                 "'layers':[{'type':'tilelayer','data':[0,1]}]}");
    char *path = full_path("été\\a.tmj");
    assert_rows(tiled_map_open_file(path, NULL), "./&");
    assert_rows(tiled_map_open_file("été\\a.tmj", NULL), "./&");
    free(path);
}

TEST(a_lone_level_finds_its_project_through_backslashes)
{
    scratch_make_folder("été/世界");
    tiled_map_write("été/世界.ldtk", "{'defs':{'layers':[{'identifier':'A','intGridValues':"
                                     "[{'value':1,'identifier':'hard'}]}]}}");
    tiled_map_write("été/世界/One.ldtkl",
                    "{'identifier':'One','pxWid':8,'pxHei':16,'layerInstances':[{'__identifier':"
                    "'A','__type':'IntGrid','__gridSize':8,'__cWid':1,'__cHei':2,"
                    "'intGridCsv':[0,1]}]}");
    char *path = full_path("été\\世界\\One.ldtkl");
    assert_rows(tiled_map_open_file(path, NULL), "./&");
    free(path);
}

TEST(a_pack_opens_through_backslashes)
{
    scratch_make_folder("été/more");
    scratch_write("été/more/à.json", "{\"tiles\": [\"@.G\"]}");
    scratch_write("été/pack.json", "{\"rooms\": [\"more/à.json\"]}");
    char *folder = full_path("été\\");
    Pack pack;
    assert_true(pack_open(&pack, folder, &(Report){0}));
    assert_string_equal(pack.name, "été");
    assert_string_equal(pack.rooms.items[0].file, "more/à.json");
    pack_destroy(&pack);
    free(folder);
}

TEST(setting_a_file_aside_keeps_an_earlier_one)
{
    scratch_write("é.json.damaged-1", "first");
    scratch_write("é.json", "second");
    assert_int_equal(system_set_aside(".\\é.json", ".damaged-", &(Report){0}), 2);
    assert_holds("é.json.damaged-1", "first");
    assert_holds("é.json.damaged-2", "second");
    assert_false(system_file_exists("é.json"));
}

TEST(a_read_only_file_is_not_replaced)
{
    scratch_write("a.json", "old");
    assert_true(SetFileAttributesA("a.json", FILE_ATTRIBUTE_READONLY));
    assert_not_writable("a.json", "Permission denied");
    assert_holds("a.json", "old");
}

TEST(a_name_that_no_file_can_have_is_refused)
{
    assert_not_writable("why?.json", "Invalid argument");
    assert_not_writable("room:1.json", "Invalid argument");
    assert_not_writable("nul.json", "Invalid argument");
    assert_not_writable("absent\\a.json", "No such file");
    assert_false(system_file_exists("room"));
    assert_true(save("NUL", "new"));
}

TEST(the_root_of_a_drive_is_a_folder_that_exists)
{
    char *root = full_path("\\");
    assert_true(system_make_folder(root, &(Report){0}));
    free(root);
}

TEST(a_temporary_file_that_cannot_be_reused_is_passed_over)
{
    scratch_make_folder(".fanlight-0.tmp");
    assert_true(system_can_write_file("a.json", &(Report){0}) && save("a.json", "new"));
    assert_holds("a.json", "new");
}

static int close_soon(void *file)
{
    SDL_Delay(100);
    return fclose(file);
}

TEST(a_save_waits_a_while_for_a_reader_and_then_keeps_the_old_file)
{
    scratch_write("a.json", "old");
    FILE *reader = fopen("a.json", "rb");
    assert_not_saved("a.json", "cannot write the file");
    assert_holds("a.json", "old");

    SDL_Thread *closer = SDL_CreateThread(close_soon, "closer", reader);
    assert_true(save("a.json", "new"));
    SDL_WaitThread(closer, NULL);
    assert_holds("a.json", "new");
}

/// Returns how many of its saves failed.
static int save_again_and_again(void *text)
{
    int failures = 0;
    for (int i = 0; i < RIVAL_SAVES; i++) {
        failures += !save("a.json", text);
    }
    return failures;
}

TEST(two_writers_both_succeed_and_leave_one_whole_file)
{
    char *texts[2];
    SDL_Thread *writers[2];
    for (int i = 0; i < COUNT_OF(writers); i++) {
        texts[i] = memset(memory_alloc(RIVAL_BYTES + 1, 1), 'a' + i, RIVAL_BYTES >> i);
        writers[i] = SDL_CreateThread(save_again_and_again, "writer", texts[i]);
    }
    int failures[2] = {-1, -1};
    SDL_WaitThread(writers[0], &failures[0]);
    SDL_WaitThread(writers[1], &failures[1]);
    assert_true(failures[0] == 0 && failures[1] == 0);

    char *saved = scratch_read("a.json");
    assert_true(strcmp(saved, texts[0]) == 0 || strcmp(saved, texts[1]) == 0);
    assert_false(system_file_exists(".fanlight-0.tmp") || system_file_exists(".fanlight-1.tmp"));
    free(saved);
    free(texts[0]);
    free(texts[1]);
}

TEST(a_terminal_shows_a_path_whatever_its_code_page)
{
    FreeConsole();
    assert_true(AllocConsole() && SetConsoleOutputCP(437));
    FILE *terminal = fopen("CONOUT$", "w+");
    assert_non_null(terminal);
    Report report = {0};
    report_error(&report, "été\\Карта", "à");
    report_print(&report, terminal);
    report_destroy(&report);
    fflush(terminal);

    static const wchar_t WANTED[] = L"été\\Карта: error: à";
    wchar_t shown[COUNT_OF(WANTED)] = {0};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers.
    ReadConsoleOutputCharacterW((HANDLE)_get_osfhandle(_fileno(terminal)), shown,
                                COUNT_OF(shown) - 1, (COORD){0, 0}, &(DWORD){0});
    fclose(terminal);
    FreeConsole();
    assert_memory_equal(shown, WANTED, sizeof WANTED);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(a_path_parts_at_either_slash_and_after_a_drive),
                     IN_SCRATCH(names_in_any_script_reach_the_disk_as_they_are),
                     IN_SCRATCH(a_tileset_is_found_through_backslashes),
                     IN_SCRATCH(a_lone_level_finds_its_project_through_backslashes),
                     IN_SCRATCH(a_pack_opens_through_backslashes),
                     IN_SCRATCH(setting_a_file_aside_keeps_an_earlier_one),
                     IN_SCRATCH(a_read_only_file_is_not_replaced),
                     IN_SCRATCH(a_name_that_no_file_can_have_is_refused),
                     IN_SCRATCH(the_root_of_a_drive_is_a_folder_that_exists),
                     IN_SCRATCH(a_temporary_file_that_cannot_be_reused_is_passed_over),
                     IN_SCRATCH(a_save_waits_a_while_for_a_reader_and_then_keeps_the_old_file),
                     IN_SCRATCH(two_writers_both_succeed_and_leave_one_whole_file),
                     cmocka_unit_test(a_terminal_shows_a_path_whatever_its_code_page));
}
