#include "game/event.h"

void events_add(Events *events, Event event)
{
    if (events->count < COUNT_OF(events->items)) {
        events->items[events->count++] = event;
    }
}
