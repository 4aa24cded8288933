// fanlight edit: opens the editor.
#include "cli/cli.h"
#include "editor/editor.h"
#include "host/host.h"

static Status run(const Arguments *arguments, Report *report)
{
    const MapOptions options = command_map_options(arguments);
    Document *document = document_open(arguments->operands.items[0], &options, report);
    if (document == NULL) {
        return STATUS_FAILED;
    }
    App app;
    if (!app_open(&app, WINDOW_VISIBLE, report)) {
        document_destroy(document);
        return STATUS_FAILED;
    }
    report_flush(report);
    editor_open(&app, document);
    host_run(&app, report);
    app_close(&app);
    return STATUS_DONE;
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "MAP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Open a map or a pack's first room in the editor, or start a new one",
    .run = run,
};
