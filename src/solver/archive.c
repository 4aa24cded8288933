#include "solver/archive.h"

#include <stdlib.h>

enum {
    MAX_BYTES = 192 << 20,
    SLOT_COUNT = 1 << 18,
    STALE_TRIES = 3, ///< A moment tried this often makes way for any other.
};

/// For each queue, how many tiles nearer a niche must be to get twice the tries.
static const float DOUBLING_DISTANCES[ARCHIVE_QUEUES] = {1.5F, 5, 20, 400};

typedef struct ArchiveSlot {
    Hash key;
    int number; ///< For a niche its index plus 1, for a place its count of niches, or 0 if free.
} ArchiveSlot;

void archive_destroy(Archive *archive, Trial *trial)
{
    for (int i = 0; i < archive->niches.count; i++) {
        for (int k = 0; k < NICHE_MOMENTS; k++) {
            trial_forget(trial, &archive->niches.items[i].kept[k].moment);
        }
    }
    for (int i = 0; i < ARCHIVE_QUEUES; i++) {
        free(archive->queues[i].items);
    }
    free(archive->niches.items);
    free(archive->slots);
    *archive = (Archive){0};
}

bool archive_is_full(const Archive *archive, const Trial *trial)
{
    return trial->bytes > MAX_BYTES || archive->used_slots > SLOT_COUNT * 3 / 4;
}

static ArchiveSlot *find_slot(Archive *archive, Hash key)
{
    if (archive->slots == NULL) {
        archive->slots = memory_alloc(SLOT_COUNT, sizeof *archive->slots);
    }
    Hash at = key % SLOT_COUNT;
    while (archive->slots[at].number != 0 && archive->slots[at].key != key) {
        at = (at + 1) % SLOT_COUNT;
    }
    archive->slots[at].key = key;
    return &archive->slots[at];
}

/// Straight between the powers of two, and so the same with every maths library.
static float rough_log2(int value)
{
    int exponent = 0;
    const double fraction = frexp(value, &exponent);
    return (float)(exponent + 2 * fraction - 2);
}

static void enqueue(Archive *archive, int queue, int index)
{
    const Niche *niche = &archive->niches.items[index];
    const float key =
        rough_log2(niche->visits[queue]) + niche->distance / DOUBLING_DISTANCES[queue];
    heap_push(&archive->queues[queue], (HeapEntry){key, index});
}

/// A place that is known in many settings is less of a find in yet another.
static void add_niche(Archive *archive, ArchiveSlot *slot, Traits traits)
{
    ARRAY_PUSH(archive->niches, (Niche){.distance = traits.distance});
    slot->number = archive->niches.count;
    const int rank = ++find_slot(archive, traits.place)->number;
    archive->used_slots += rank == 1 ? 2 : 1;
    for (int queue = 0; queue < ARCHIVE_QUEUES; queue++) {
        archive->niches.items[slot->number - 1].visits[queue] = rank;
        enqueue(archive, queue, slot->number - 1);
    }
}

static void keep(Keepsake *keepsake, Trial *trial, int cost)
{
    trial_save(trial, &keepsake->moment);
    keepsake->cost = cost;
    keepsake->tries = 0;
}

bool archive_offer(Archive *archive, Trial *trial, Traits traits)
{
    ArchiveSlot *slot = find_slot(archive, hash_bits(traits.place, traits.setting));
    const bool is_new = slot->number == 0;
    if (is_new) {
        add_niche(archive, slot, traits);
    }
    Keepsake *kept = archive->niches.items[slot->number - 1].kept;
    Keepsake *like = &kept[1 + traits.detail % (NICHE_MOMENTS - 1)];
    if (is_new || traits.cost < kept->cost) {
        keep(kept, trial, traits.cost);
    } else if (like->moment.snapshot == NULL || traits.cost < like->cost ||
               like->tries >= STALE_TRIES) {
        keep(like, trial, traits.cost);
    }
    return is_new;
}

void archive_revisit(Archive *archive, Trial *trial)
{
    const int queue = archive->turn = (archive->turn + 1) % ARCHIVE_QUEUES;
    const int index = heap_pop(&archive->queues[queue]).index;
    Niche *niche = &archive->niches.items[index];
    niche->visits[queue]++;
    enqueue(archive, queue, index);

    Keepsake *chosen = &niche->kept[trial_chance(trial, 20) ? 0 : trial_roll(trial, NICHE_MOMENTS)];
    chosen = chosen->moment.snapshot != NULL ? chosen : niche->kept;
    chosen->tries++;
    trial_restore(trial, &chosen->moment);
}
