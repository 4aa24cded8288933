#include "cli/solve/timing.h"

#include "cli/solve/stopwatch.h"
#include "solver/solver.h"

static void print_slip(const Slip *slip)
{
    printf("{\"tick\": %d, \"button\": \"%s\", \"change\": \"%s\", \"shift\": %d, "
           "\"x\": %.1f, \"y\": %.1f}\n",
           slip->tick, BUTTON_NAMES[slip->button], slip->is_press ? "press" : "release",
           slip->shift, slip->position.x, slip->position.y);
}

void timing_test(const SolveRequest *request, const Level *level, const Replay *route,
                 Report *report)
{
    Stopwatch watch = stopwatch_start(request->seconds);
    Slack *slack = slack_create(level, route, request->rules, request->slack);
    while (slack_advance(slack, SOLVE_SLICE_WORK) && !stopwatch_has_run_out(&watch)) {
        if (stopwatch_is_time_to_tell(&watch)) {
            fprintf(stderr, "%.0f s: tried %d of %d slips\n", stopwatch_seconds(&watch),
                    slack_progress(slack).tried, slack_progress(slack).total);
        }
    }
    const SlackProgress progress = slack_progress(slack);
    for (int i = 0; i < progress.failure_count; i++) {
        print_slip(&progress.failures[i]);
    }
    printf("{\"slips\": %d, \"tried\": %d, \"failed\": %d}\n", progress.total, progress.tried,
           progress.failure_count);
    if (progress.tried < progress.total) {
        report_error(report, request->after, "time ran out after %d of %d slips: raise --seconds",
                     progress.tried, progress.total);
    }
    if (progress.failure_count > 0) {
        report_error(report, request->after, "found no way to win after %d of the slips",
                     progress.failure_count);
    }
    slack_destroy(slack);
}
