// fanlight-bench: times the game's own code beside its peers. See docs/performance.md.
#include <stdio.h>
#include <stdlib.h>

#include "bench/generate.h"
#include "bench/measure.h"
#include "formats/json.h"
#include "formats/map.h"

static const char *const CASE_NAMES[CASE_COUNT] = {
    "fan-12-90",      "fan-32-360", "fan-all", "mirrors-12-90",
    "mirrors-32-360", "break",      "rebuild", "move"};
static const char *const METHOD_NAMES[METHOD_COUNT] = {"fanlight", "ray-fan", "box2d", "cgal",
                                                       "sloped"};

typedef struct Bench {
    bool as_json;
    ARRAY(Figures) maps;
} Bench;

static void print_json(const char *name, const Figures *figures)
{
    for (int i = 0; i < CASE_COUNT * METHOD_COUNT; i++) {
        const double us = figures->us[i / METHOD_COUNT][i % METHOD_COUNT];
        if (us > 0 && i % METHOD_COUNT != METHOD_SLOPED) {
            TextBuffer line = {0};
            json_writer_string(&line, name);
            printf("{\"map\": %s, \"case\": \"%s\", \"method\": \"%s\", \"us\": %.4f}\n",
                   line.items, CASE_NAMES[i / METHOD_COUNT], METHOD_NAMES[i % METHOD_COUNT], us);
            free(line.items);
        }
    }
}

static void print_cell(double value)
{
    if (value > 0) {
        printf(" %10.*f", value < 10 ? 3 : 1, value);
    } else {
        printf(" %10s", "-");
    }
}

static void print_table(const char *name, const Figures *figures)
{
    printf("\n%s: µs for one operation\n%-15s", name, "");
    for (int method = 0; method < METHOD_COUNT; method++) {
        printf(" %10s", METHOD_NAMES[method]);
    }
    puts("  ray error %");
    for (int kind = 0; kind < CASE_COUNT; kind++) {
        printf("%-15s", CASE_NAMES[kind]);
        for (int method = 0; method < METHOD_COUNT; method++) {
            print_cell(figures->us[kind][method]);
        }
        if (kind < FAN_CASE_COUNT) {
            print_cell(100 * figures->ray_area_error[kind]);
        }
        putchar('\n');
    }
    if (figures->us[0][METHOD_SLOPED] > 0) {
        printf("The sloped copy has %.0f%% of its border sloped.\n", 100 * figures->sloped_share);
    }
}

/// Takes the level, and releases it.
static void run_map(Bench *bench, const char *name, Level level)
{
    Workload *workload = workload_create(&level);
    Figures figures = {0};
    measure_fans(workload, &figures);
    measure_edits(workload, &figures);
    measure_moves(workload, &figures);
    (bench->as_json ? print_json : print_table)(name, &figures);
    fflush(stdout);
    ARRAY_PUSH(bench->maps, figures);
    workload_destroy(workload);
    level_destroy(&level);
}

static void run_own_maps(Bench *bench)
{
    const Level cave = generate_cave(256);
    const Level pillars = generate_pillars(256);
    const Level sloped_cave = generate_sloped(&cave);
    const Level sloped_pillars = generate_sloped(&pillars);
    run_map(bench, "cave", cave);
    run_map(bench, "sloped cave", sloped_cave);
    run_map(bench, "pillars", pillars);
    run_map(bench, "sloped pillars", sloped_pillars);
}

typedef struct Ratio {
    Case kind;
    Method method;
    Case own_kind; ///< Fanlight's case that it is divided by.
} Ratio;

static void print_ratio(const Bench *bench, Ratio ratio)
{
    double log_sum = 0;
    double least = INFINITY;
    double most = 0;
    int count = 0;
    for (int i = 0; i < bench->maps.count; i++) {
        const Figures *figures = &bench->maps.items[i];
        const double value =
            figures->us[ratio.kind][ratio.method] / figures->us[ratio.own_kind][METHOD_FANLIGHT];
        if (value > 0 && isfinite(value)) {
            log_sum += log(value);
            least = real_min(least, value);
            most = real_max(most, value);
            count++;
        }
    }
    if (count > 0) {
        printf("%-15s %-9s %10.2f %10.2f %10.2f\n", CASE_NAMES[ratio.own_kind],
               ratio.kind == ratio.own_kind ? METHOD_NAMES[ratio.method] : CASE_NAMES[ratio.kind],
               exp(log_sum / count), least, most);
    }
}

static void print_ratios(const Bench *bench)
{
    printf("\nTimes as long as Fanlight takes, over all maps\n%-25s %10s %10s %10s\n", "",
           "geo. mean", "least", "most");
    for (Case kind = 0; kind < CASE_COUNT; kind++) {
        for (Method method = METHOD_RAY_FAN; method < METHOD_COUNT; method++) {
            print_ratio(bench, (Ratio){kind, method, kind});
        }
    }
    print_ratio(bench, (Ratio){CASE_REBUILD, METHOD_FANLIGHT, CASE_BREAK});
}

static double break_in_cave(int side, Figures *figures)
{
    Level level = generate_cave(side);
    Workload *workload = workload_create(&level);
    measure_edits(workload, figures);
    workload_destroy(workload);
    level_destroy(&level);
    return figures->us[CASE_BREAK][METHOD_FANLIGHT];
}

static bool print_break_scaling(void)
{
    Figures figures = {0};
    const double small = break_in_cave(128, &figures);
    const double large = break_in_cave(1024, &figures);
    printf("\nBreaking a tile in a cave: %.3f µs at 128², %.3f µs at 1024², %.2f times as long\n",
           small, large, large / small);
    return figures.disagreements == 0;
}

/// The peers know neither glass nor sloped mirrors, and the mirrored cases make their own copy.
static void take_glazing_as_rock(const Level *level)
{
    static const char GLAZING[] = "=m1234";
    static const char ROCK[] = "##JL7F";
    for (int i = 0; i < level->width * level->height; i++) {
        const char *found = strchr(GLAZING, TILES[level->tiles[i]].glyph);
        if (found != NULL) {
            tile_from_glyph(ROCK[found - GLAZING], &level->tiles[i]);
        }
    }
}

static bool run_map_file(Bench *bench, const char *path)
{
    Report report = {0};
    Level level;
    const bool is_loaded = map_load(&level, path, &report);
    report_flush(&report);
    if (is_loaded) {
        take_glazing_as_rock(&level);
        run_map(bench, path, level);
    }
    return is_loaded;
}

int main(int argc, char **argv)
{
    Bench bench = {0};
    int map_count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0) {
            bench.as_json = true;
        } else if (argv[i][0] != '-') {
            argv[++map_count] = argv[i];
        } else {
            const bool asked = strcmp(argv[i], "--help") == 0;
            fputs("Usage: fanlight-bench [--json] [MAP...]\n"
                  "Times Fanlight beside its peers on each MAP, or on maps of its own.\n",
                  asked ? stdout : stderr);
            return asked ? EXIT_SUCCESS : 2;
        }
    }
    bool worked = bench.as_json || measure_loading();
    if (map_count == 0) {
        run_own_maps(&bench);
    }
    for (int i = 1; i <= map_count; i++) {
        worked &= run_map_file(&bench, argv[i]);
    }
    if (!bench.as_json) {
        print_ratios(&bench);
        worked &= print_break_scaling();
    }
    for (int i = 0; i < bench.maps.count; i++) {
        worked &= bench.maps.items[i].disagreements == 0;
    }
    free(bench.maps.items);
    return worked ? EXIT_SUCCESS : EXIT_FAILURE;
}
