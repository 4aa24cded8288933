#include "cli/cli.h"

#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "formats/suggest.h"

static const Command *const NAMED_COMMANDS[] = {
    &CHECK_COMMAND,  &EDIT_COMMAND,       &IMPORT_COMMAND, &INSPECT_COMMAND,
    &REPLAY_COMMAND, &SCREENSHOT_COMMAND, &SOLVE_COMMAND,  &TIMEDEMO_COMMAND,
};

static void print_help(void)
{
    fputs("Fanlight: a platformer about a lantern whose light the walls cut.\n\nUsage: ", stdout);
    command_print_usage(&PLAY_COMMAND, stdout);
    for (int i = 0; i < COUNT_OF(NAMED_COMMANDS); i++) {
        fputs("       ", stdout);
        command_print_usage(NAMED_COMMANDS[i], stdout);
    }
    printf("       fanlight --version\n\n%s.\n", PLAY_COMMAND.summary);
    command_print_options(&PLAY_COMMAND);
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
        return command_run(&PLAY_COMMAND, 0, words);
    }
    const char *names[COUNT_OF(NAMED_COMMANDS)];
    for (int i = 0; i < COUNT_OF(NAMED_COMMANDS); i++) {
        names[i] = NAMED_COMMANDS[i]->name;
        if (text_compare_words(words[0], names[i]) == 0) {
            return command_run(NAMED_COMMANDS[i], count - 1, words + 1);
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
    if (command_asks_for_help(count, words)) {
        print_help();
        return STATUS_DONE;
    }
    return command_run(&PLAY_COMMAND, count, words);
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
