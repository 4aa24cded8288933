#include "formats/import/tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// Returns `name_count` for a new name.
static int index_of(const Tally *tally, const char *name)
{
    int index = 0;
    while (index < tally->name_count && strcmp(tally->names[index], name) != 0) {
        index++;
    }
    return index;
}

int tally_count(const Tally *tally, const char *name)
{
    const int index = index_of(tally, name);
    return index < tally->name_count ? tally->counts[index] : 0;
}

void tally_add(Tally *tally, const char *name)
{
    const int index = index_of(tally, name);
    if (index < TALLY_MAX_NAMES) {
        tally->name_count += index == tally->name_count;
        tally->names[index] = name;
        tally->counts[index]++;
    }
    tally->total++;
}

TallyText tally_text(const Tally *tally)
{
    TextBuffer text = {0};
    int unnamed = tally->total;
    for (int i = 0; i < tally->name_count; i++) {
        const char *name = tally->names[i];
        text_append(&text, "%s%s", i > 0 ? ", " : "",
                    name[0] != '\0' ? text_quoted(name).chars : "unnamed");
        if (tally->counts[i] > 1) {
            text_append(&text, " (%d)", tally->counts[i]);
        }
        unnamed -= tally->counts[i];
    }
    if (unnamed > 0) {
        text_append(&text, " and %d more", unnamed);
    }
    TallyText result;
    snprintf(result.chars, sizeof result.chars, "%s", text.items != NULL ? text.items : "none");
    free(text.items);
    return result;
}
