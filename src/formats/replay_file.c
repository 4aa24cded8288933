#include "formats/replay_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/json.h"
#include "formats/suggest.h"

enum {
    CHECK_DIGITS = 4,
    CHECKS_PER_LINE = 20,
    MAX_AIM = 1000000,
    INVINCIBLE_BIT = 1 << BUTTON_COUNT,
};

static const char *const REPLAY_KEYS[] = {"version", "rules", "map_hash", "inputs", "checks"};
static const char INVINCIBLE[] = "invincible"; // Written among the buttons.
static const char SPACES[] = " \t";
static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

Buttons replay_file_button(const char *word)
{
    const int button = text_find_word(word, BUTTON_NAMES, BUTTON_COUNT);
    return button >= 0 ? 1U << button : 0;
}

static Buttons read_button(Json *json, const JsonValue *string, const char *at, size_t size)
{
    ShortText word = {0};
    memcpy(word.chars, at, size < sizeof word.chars ? size : sizeof word.chars - 1);
    if (text_compare_words(word.chars, INVINCIBLE) == 0) {
        return INVINCIBLE_BIT;
    }
    const Buttons button = replay_file_button(word.chars);
    if (button == 0 && !report_count_if_full(json->source.report, SEVERITY_ERROR)) {
        json_error_in(json, string, at, "unknown button %s%s; only spaces separate buttons",
                      text_quoted_part(at, size).chars,
                      suggest_clause(suggest_button(word.chars)).chars);
    }
    return button;
}

static Buttons read_buttons(Json *json, const JsonValue *string)
{
    Buttons held = 0;
    const char *at = json_string(json, string, "the buttons");
    while (at != NULL && *at != '\0') {
        const size_t size = strcspn(at, SPACES);
        held |= size > 0 ? read_button(json, string, at, size) : 0;
        at += size + strspn(at + size, SPACES);
    }
    return held;
}

/// Returns false once the replay is full.
static bool read_entry(Json *json, const JsonValue *entry, Replay *replay)
{
    const int count = cJSON_IsArray(entry) ? cJSON_GetArraySize(entry) : 0;
    if (count < 2 || count > 3) {
        json_error(json, entry,
                   "an entry is [ticks, \"buttons\"] or [ticks, \"buttons\", aim], such as [30, "
                   "\"right jump\"]");
        return true;
    }
    const JsonValue *buttons = entry->child->next;
    int ticks = 0;
    json_int(json, entry->child, "the number of ticks", 1, REPLAY_MAX_TICKS, &ticks);
    const Buttons words = read_buttons(json, buttons);
    Input input = {.held = words & (INVINCIBLE_BIT - 1), .invincible = words >= INVINCIBLE_BIT};
    input.has_aim = json_number(json, buttons->next, "the aim", -MAX_AIM, MAX_AIM, &input.aim);
    if (ticks > 0 && !replay_append(replay, input, ticks)) {
        json_error(json, entry, "the replay is longer than the limit of %d ticks",
                   REPLAY_MAX_TICKS);
        return false;
    }
    return true;
}

static void read_check_line(Json *json, const JsonValue *line, Replay *replay)
{
    const char *digits = json_string(json, line, "a line of checks");
    if (digits == NULL) {
        return;
    }
    const size_t size = strspn(digits, HEX_DIGITS);
    if (digits[size] != '\0' || size % CHECK_DIGITS != 0) {
        json_error_in(json, line, digits + size, "each check must be %d hexadecimal digits",
                      CHECK_DIGITS);
        return;
    }
    for (size_t i = 0; i < size; i += CHECK_DIGITS) {
        char check[CHECK_DIGITS + 1] = {0};
        memcpy(check, digits + i, CHECK_DIGITS);
        ARRAY_PUSH(replay->checks, (uint16_t)strtoul(check, NULL, 16));
    }
}

static void read_checks(Json *json, const JsonValue *lines, Replay *replay)
{
    JSON_FOR_EACH (line, lines) {
        read_check_line(json, line, replay);
    }
    if (lines != NULL && !source_has_errors(&json->source) &&
        replay->checks.count != replay->tick_count) {
        json_error(json, lines,
                   "the checks cover %d ticks and the inputs %d; after editing a recording, remove "
                   "\"checks\"",
                   replay->checks.count, replay->tick_count);
    }
}

bool replay_file_load(Replay *replay, const char *path, Report *report)
{
    Json json = json_load(path, report);
    Replay read = {0};
    const JsonValue *root = json_versioned_root(&json, "a replay", REPLAY_FILE_VERSION);
    json_check_keys(&json, root, REPLAY_KEYS, COUNT_OF(REPLAY_KEYS));
    read.rules = json_rules(&json, root);
    read.has_level_hash = json_map_hash(&json, root, &read.level_hash);
    JSON_FOR_EACH (entry, json_list(&json, json_require(&json, root, "inputs"), "\"inputs\"")) {
        if (!read_entry(&json, entry, &read)) {
            break;
        }
    }
    read_checks(&json, json_list(&json, json_get(root, "checks"), "\"checks\""), &read);
    if (!json_close(&json)) {
        replay_destroy(&read);
        return false;
    }
    *replay = read;
    return true;
}

static void write_entry(TextBuffer *text, ReplayRun run)
{
    text_append(text, "\n    [%d, \"", run.ticks);
    const char *separator = "";
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (run.input.held & 1U << i) {
            text_append(text, "%s%s", separator, BUTTON_NAMES[i]);
            separator = " ";
        }
    }
    if (run.input.invincible) {
        text_append(text, "%s%s", separator, INVINCIBLE);
    }
    if (run.input.has_aim) {
        text_append(text, "\", %s]", text_of_number(run.input.aim).chars);
    } else {
        text_append(text, "\"]");
    }
}

static void write_checks(TextBuffer *text, const Replay *replay)
{
    text_append(text, ",\n  \"checks\": [\n    \"");
    for (int i = 0; i < replay->checks.count; i++) {
        text_append(text, "%s%04x", i > 0 && i % CHECKS_PER_LINE == 0 ? "\",\n    \"" : "",
                    (unsigned)replay->checks.items[i]);
    }
    text_append(text, "\"\n  ]");
}

TextBuffer replay_file_text(const Replay *replay)
{
    TextBuffer text = {0};
    text_append(&text, "{\n  \"version\": %d,\n  \"rules\": %d,\n", REPLAY_FILE_VERSION,
                replay_edition(replay)->number);
    if (replay->has_level_hash) {
        text_append(&text, "  \"map_hash\": \"%016" PRIx64 "\",\n", replay->level_hash);
    }
    text_append(&text, "  \"inputs\": [");
    for (int i = 0; i < replay->runs.count; i++) {
        text_append(&text, "%s", i > 0 ? "," : "");
        write_entry(&text, replay->runs.items[i]);
    }
    text_append(&text, "\n  ]");
    if (replay->checks.count > 0) {
        write_checks(&text, replay);
    }
    text_append(&text, "\n}\n");
    return text;
}

bool replay_file_save(const Replay *replay, const char *path, Report *report)
{
    return json_save(replay_file_text(replay), path, report);
}

void replay_file_report_divergence(const Playback *playback, const Level *level, const char *path,
                                   Report *report)
{
    const bool is_other_map = replay_is_of_other_level(playback->replay, level);
    report_error(report, path, "the game first differs from the recording at tick %d: %s",
                 playback->tick,
                 is_other_map ? "it was made on another map, or with other tuning"
                              : "its inputs or its rules were edited, or it meets a fault that has "
                                "since been corrected");
}
