// The moments that a search may go back to. They are sorted into niches, each of which keeps only a
// few, so that no amount of digging or waiting in one place crowds out the others.
#pragma once

#include "solver/heap.h"
#include "solver/trial.h"

enum {
    NICHE_MOMENTS = 6,
    ARCHIVE_QUEUES = 4,
};

/// What makes two moments alike.
typedef struct Traits {
    Hash place;   ///< The tile, what the player has left, and what has been achieved.
    Hash setting; ///< What rock has fallen, and where the platforms near by are.
    Hash detail;  ///< Speed, spread, digging: all that differs within a niche.
    int cost;     ///< Of two moments that are alike, the cheaper is better.
    float distance;
} Traits;

typedef struct Keepsake {
    Moment moment;
    int cost;
    int tries;
} Keepsake;

typedef struct Niche {
    float distance;
    int visits[ARCHIVE_QUEUES];
    Keepsake kept[NICHE_MOMENTS]; ///< The first is the cheapest. The rest come and go.
} Niche;

/// All zeroes is an empty archive.
typedef struct Archive {
    ARRAY(Niche) niches;
    struct ArchiveSlot *slots; ///< A hash table of places and niches.
    int used_slots;
    Heap queues[ARCHIVE_QUEUES]; ///< Of niches, from the greediest order to the most curious.
    int turn;
} Archive;

void archive_destroy(Archive *archive, Trial *trial);

/// Keeps the trial's present if it is new, cheaper or fresher. Returns whether its niche is new.
bool archive_offer(Archive *archive, Trial *trial, Traits traits);

/// Puts the trial back to a moment that deserves another try. The archive must not be empty.
void archive_revisit(Archive *archive, Trial *trial);

/// Whether it has reached the limit on its memory. It must then be offered no more.
bool archive_is_full(const Archive *archive, const Trial *trial);
