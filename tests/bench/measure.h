// Timing, and the figures of one map.
#pragma once

#include "bench/workload.h"

typedef enum Case {
    CASE_FAN_SMALL,
    CASE_FAN_LARGE,
    CASE_FAN_ALL,
    CASE_MIRRORS_SMALL, ///< The first two again, on a copy with mirrors.
    CASE_MIRRORS_LARGE,
    CASE_BREAK,
    CASE_REBUILD,
    CASE_MOVE,
    CASE_COUNT,
    FAN_CASE_COUNT = CASE_BREAK,
} Case;

typedef enum Method {
    METHOD_FANLIGHT,
    METHOD_RAY_FAN,
    METHOD_BOX2D,
    METHOD_CGAL,
    METHOD_SLOPED, ///< Fanlight on a sloped copy of a map that has no slopes.
    METHOD_COUNT,
} Method;

typedef struct Figures {
    double us[CASE_COUNT][METHOD_COUNT];   ///< For one operation, or 0 if not measured.
    double sloped_share;                   ///< Of the sloped copy's border.
    double ray_area_error[FAN_CASE_COUNT]; ///< The mean share of the area that rays get wrong.
    int disagreements;
} Figures;

/// Something to time. `run` does a batch, and returns the microseconds for one operation.
typedef struct Contender {
    double (*run)(void *context);
    void *context;
    double *us;
} Contender;

/// In microseconds.
double measure_now(void);

/// Runs the contenders in turn, several times round, and gives each its best batch.
void measure_in_turn(const Contender *contenders, int count);

/// Counts a disagreement, and says so on standard error, unless `holds`.
void measure_expect(Figures *figures, bool holds, const char *what);

void measure_fans(Workload *workload, Figures *figures);
void measure_edits(Workload *workload, Figures *figures);
void measure_moves(const Workload *workload, Figures *figures);

/// Prints how loading scales with the side of a cave. Call it while the process is still small.
bool measure_loading(void);
