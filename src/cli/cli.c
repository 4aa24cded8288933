#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/suggest.h"

enum {
    HELP_COLUMN = 32,
};

static const Command *const NAMED_COMMANDS[] = {
    &CHECK_COMMAND,  &EDIT_COMMAND,       &IMPORT_COMMAND, &INSPECT_COMMAND,
    &REPLAY_COMMAND, &SCREENSHOT_COMMAND, &SOLVE_COMMAND,  &TIMEDEMO_COMMAND,
};

static const Option MAP_OPTIONS[] = {
    {"--solid", "LAYER", .help = "in a Tiled or LDtk file, make terrain of this layer"},
    {"--level", "NAME", .help = "in an LDtk file, open this level (default: the first)"},
};

static int count_own_options(const Command *command)
{
    int count = 0;
    while (count < COMMAND_MAX_OPTIONS && command->options[count].name != NULL) {
        count++;
    }
    return count;
}

static int count_options(const Command *command)
{
    return count_own_options(command) + COUNT_OF(MAP_OPTIONS);
}

static const Option *option_at(const Command *command, int index)
{
    const int own = count_own_options(command);
    return index < own ? &command->options[index] : &MAP_OPTIONS[index - own];
}

MapOptions command_map_options(const Arguments *arguments)
{
    const int own = count_own_options(arguments->command);
    return (MapOptions){.solid = command_option(arguments, own),
                        .level = command_option(arguments, own + 1)};
}

// ---- Help ----

/// Returns the width of what it printed.
static int print_option(const Option *option, FILE *stream)
{
    return option->value != NULL ? fprintf(stream, "%s %s", option->name, option->value)
                                 : fprintf(stream, "%s", option->name);
}

/// Prints a line such as `fanlight replay MAP REPLAY [--trace]`.
static void print_usage(const Command *command, FILE *stream)
{
    fputs("fanlight", stream);
    if (command->name != NULL) {
        fprintf(stream, " %s", command->name);
    }
    fprintf(stream, " %s", command->operands);
    for (int i = 0; i < count_options(command); i++) {
        const Option *option = option_at(command, i);
        fputs(option->required ? " " : " [", stream);
        print_option(option, stream);
        fprintf(stream, "%s%s", option->required ? "" : "]", option->repeats ? "..." : "");
    }
    fputc('\n', stream);
}

static void print_options(const Command *command)
{
    for (int i = 0; i < count_options(command); i++) {
        fputs("  ", stdout);
        const int width = print_option(option_at(command, i), stdout);
        printf("%*s  %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "",
               option_at(command, i)->help);
    }
}

Status command_misused(const Command *command, const char *format, ...)
{
    Report report = {0};
    va_list arguments;
    va_start(arguments, format);
    report_add(&report, SEVERITY_ERROR, &(Place){0}, format, arguments);
    va_end(arguments);
    report_flush(&report);
    fputs("Usage: ", stderr);
    print_usage(command, stderr);
    return STATUS_USAGE;
}

// ---- Parsing ----

/// Returns the index of the option that `word` names, with or without "=VALUE", or -1.
static int find_option(const Command *command, const char *word)
{
    const size_t size = strcspn(word, "=");
    for (int i = 0; i < count_options(command); i++) {
        const char *name = option_at(command, i)->name;
        if (strncmp(name, word, size) == 0 && name[size] == '\0') {
            return i;
        }
    }
    return -1;
}

static Status refuse_option(const Command *command, const char *word)
{
    const char *names[COMMAND_MAX_OPTIONS + 1] = {"--help"};
    for (int i = 0; i < count_options(command); i++) {
        names[i + 1] = option_at(command, i)->name;
    }
    ShortText name = {""};
    snprintf(name.chars, sizeof name.chars, "%.*s", (int)strcspn(word, "="), word);
    const char *nearest = suggest_word(name.chars, names, count_options(command) + 1);
    return command_misused(command, "unknown option %s%s", word, suggest_clause(nearest).chars);
}

/// Takes the option at `words[*at]`, and moves `at` on if its value is the next word.
static Status take_option(Arguments *arguments, int count, const char *const *words, int *at)
{
    const Command *command = arguments->command;
    const int index = find_option(command, words[*at]);
    if (index < 0) {
        return refuse_option(command, words[*at]);
    }
    const Option *option = option_at(command, index);
    const char *equals = strchr(words[*at], '=');
    const char *value = equals != NULL ? equals + 1 : option->name;
    if (option->value == NULL && equals != NULL) {
        return command_misused(command, "%s takes no value", option->name);
    }
    if (option->value != NULL && equals == NULL) {
        if (*at + 1 == count || strncmp(words[*at + 1], "--", 2) == 0) {
            return command_misused(command, "%s needs %s after it", option->name, option->value);
        }
        value = words[++*at];
    }
    if (!option->repeats && arguments->values[index].count > 0) {
        return command_misused(command, "%s is given twice", option->name);
    }
    ARRAY_PUSH(arguments->values[index], value);
    return STATUS_DONE;
}

static Status check_nothing_is_missing(const Arguments *arguments)
{
    const Command *command = arguments->command;
    if (arguments->operands.count < command->min_operands) {
        return command_misused(command, "too few arguments: expected %s", command->operands);
    }
    for (int i = 0; i < count_options(command); i++) {
        if (option_at(command, i)->required && arguments->values[i].count == 0) {
            return command_misused(command, "%s is required", option_at(command, i)->name);
        }
    }
    return STATUS_DONE;
}

static Status parse(Arguments *arguments, int count, const char *const *words)
{
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || words[at][0] != '-') {
            if (arguments->operands.count == arguments->command->max_operands) {
                return command_misused(arguments->command, "one argument too many: %s", words[at]);
            }
            ARRAY_PUSH(arguments->operands, words[at]);
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (take_option(arguments, count, words, &at) != STATUS_DONE) {
            return STATUS_USAGE;
        }
    }
    return check_nothing_is_missing(arguments);
}

/// Whether --help or -h comes before any "--".
static bool asks_for_help(int count, const char *const *words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

/// A game that was started from its icon must not fail in silence.
static void alert_to_error(const Report *report)
{
    for (int i = 0; i < report->problems.count; i++) {
        const Problem *problem = &report->problems.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            TextBuffer text = {0};
            text_append(&text, "%s%s%s", problem->file ? problem->file : "",
                        problem->file ? ": " : "", problem->message);
            system_alert(text.items);
            free(text.items);
            return;
        }
    }
}

/// Sorts `count` words into operands and options, then runs the command or prints its help. The
/// build for the web names this function to Asyncify, so it must keep its name and not be inlined.
__attribute__((noinline)) static Status run_command(const Command *command, int count,
                                                    const char *const *words)
{
    if (asks_for_help(count, words)) {
        fputs("Usage: ", stdout);
        print_usage(command, stdout);
        printf("\n%s.\n\n", command->summary);
        print_options(command);
        return STATUS_DONE;
    }
    Arguments arguments = {.command = command};
    Status status = parse(&arguments, count, words);
    if (status == STATUS_DONE) {
        Report report = {0};
        status = command->run(&arguments, &report);
        alert_to_error(&report);
        if (!report_flush(&report) && status == STATUS_DONE) {
            status = STATUS_FAILED;
        }
    }
    free((void *)arguments.operands.items);
    for (int i = 0; i < COMMAND_MAX_OPTIONS; i++) {
        free((void *)arguments.values[i].items);
    }
    return status;
}

// ---- Choosing the command ----

static void print_help(void)
{
    fputs("Fanlight: a platformer about a lantern whose light the walls cut.\n\nUsage: ", stdout);
    print_usage(&PLAY_COMMAND, stdout);
    for (int i = 0; i < COUNT_OF(NAMED_COMMANDS); i++) {
        fputs("       ", stdout);
        print_usage(NAMED_COMMANDS[i], stdout);
    }
    printf("       fanlight --version\n\n%s.\n", PLAY_COMMAND.summary);
    print_options(&PLAY_COMMAND);
    puts("\nCommands, each with its own --help:");
    for (int i = 0; i < COUNT_OF(NAMED_COMMANDS); i++) {
        printf("  %-12s%s\n", NAMED_COMMANDS[i]->name, NAMED_COMMANDS[i]->summary);
    }
}

/// A word that is not a command is a map to play, unless it is no file and looks like none.
static bool is_meant_as_command(const char *word)
{
    return word[0] != '-' && strchr(word, '.') == NULL && system_file_name(word) == word &&
           !system_file_exists(word);
}

static Status dispatch(int count, const char *const *words)
{
    if (count <= 0) {
        return run_command(&PLAY_COMMAND, 0, words);
    }
    const char *names[COUNT_OF(NAMED_COMMANDS)];
    for (int i = 0; i < COUNT_OF(NAMED_COMMANDS); i++) {
        names[i] = NAMED_COMMANDS[i]->name;
        if (text_compare_words(words[0], names[i]) == 0) {
            return run_command(NAMED_COMMANDS[i], count - 1, words + 1);
        }
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("fanlight " FANLIGHT_VERSION);
        return STATUS_DONE;
    }
    if (is_meant_as_command(words[0])) {
        Report report = {0};
        report_error(&report, NULL, "\"%s\" is not a file, nor a command of fanlight --help%s",
                     words[0],
                     suggest_clause(suggest_word(words[0], names, COUNT_OF(names))).chars);
        report_flush(&report);
        return STATUS_USAGE;
    }
    if (asks_for_help(count, words)) {
        print_help();
        return STATUS_DONE;
    }
    return run_command(&PLAY_COMMAND, count, words);
}

Status cli_run(int count, const char *const *words)
{
    const Status status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("fanlight: error: cannot write to standard output\n", stderr);
        return STATUS_FAILED;
    }
    return status;
}
