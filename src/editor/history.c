#include "editor/history.h"

#include <stdlib.h>

#include "editor/record.h"

static void destroy_step(Step *step)
{
    for (int i = 0; i < step->count; i++) {
        change_destroy(&step->items[i]);
    }
    free(step->items);
    *step = (Step){0};
}

static void keep_steps(History *history, int count)
{
    while (history->steps.count > count) {
        destroy_step(&history->steps.items[--history->steps.count]);
    }
}

void history_clear(History *history)
{
    keep_steps(history, 0);
    free(history->steps.items);
    destroy_step(&history->open);
    *history = (History){0};
}

static Change *last_change(const History *history, ChangeKind kind)
{
    const Step *open = &history->open;
    return open->count > 0 && open->items[open->count - 1].kind == kind
               ? &open->items[open->count - 1]
               : NULL;
}

/// Whether the last change already holds what undoing this one would need, as in a drag.
static bool is_covered(const History *history, const Change *change)
{
    const Change *last = last_change(history, change->kind);
    if (last != NULL && change->kind == CHANGE_ENTITY) {
        return change->entity.act == ENTITY_REPLACE && last->entity.act != ENTITY_INSERT &&
               last->entity.index == change->entity.index;
    }
    return last != NULL && change->kind == CHANGE_SETTINGS;
}

void record_change(Document *document, Change change)
{
    change_swap(&change, document);
    if (is_covered(document->history, &change)) {
        change_destroy(&change);
    } else {
        ARRAY_PUSH(document->history->open, change);
    }
}

void record_tile(Document *document, Cell cell, Tile tile)
{
    if (*level_tile(&document->level, cell) == tile) {
        return;
    }
    Step *open = &document->history->open;
    if (last_change(document->history, CHANGE_TILES) == NULL) {
        ARRAY_PUSH(*open, (Change){.kind = CHANGE_TILES});
    }
    change_add_tile(&open->items[open->count - 1].tiles, document, cell, tile);
}

/// Ends the open step. Only now does it replace the steps that were undone.
static void close_step(History *history)
{
    if (history->open.count == 0) {
        return;
    }
    if (history->saved_count > history->done_count) {
        history->saved_count = -1;
    }
    keep_steps(history, history->done_count++);
    // A list grows with room to spare, which a finished step has no use for.
    const Step open = history->open;
    Change *changes = memory_copy(open.items, (size_t)open.count * sizeof *open.items);
    ARRAY_PUSH(history->steps, (Step){changes, open.count, open.count});
    history->open.count = 0;
}

void record_end_command(Document *document)
{
    History *history = document->history;
    history->stroke_has_begun = history->in_stroke;
    if (!history->in_stroke) {
        close_step(history);
    }
}

void history_begin_stroke(Document *document)
{
    history_end_stroke(document);
    document->history->in_stroke = true;
}

void history_end_stroke(Document *document)
{
    document->history->in_stroke = false;
    record_end_command(document);
}

static void take_back(const Step *step, Document *document)
{
    for (int i = step->count - 1; i >= 0; i--) {
        change_swap(&step->items[i], document);
    }
}

void history_rewind_stroke(Document *document)
{
    take_back(&document->history->open, document);
    destroy_step(&document->history->open);
}

void history_cancel_stroke(Document *document)
{
    history_rewind_stroke(document);
    history_end_stroke(document);
}

bool history_undo(Document *document)
{
    history_end_stroke(document);
    History *history = document->history;
    if (history->done_count == 0) {
        return false;
    }
    take_back(&history->steps.items[--history->done_count], document);
    return true;
}

bool history_redo(Document *document)
{
    history_end_stroke(document);
    History *history = document->history;
    if (history->done_count == history->steps.count) {
        return false;
    }
    const Step *step = &history->steps.items[history->done_count++];
    for (int i = 0; i < step->count; i++) {
        change_swap(&step->items[i], document);
    }
    return true;
}

bool history_is_unsaved(const Document *document)
{
    const History *history = document->history;
    return history->open.count > 0 || history->done_count != history->saved_count;
}
