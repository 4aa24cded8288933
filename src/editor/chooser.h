// The page on which Open and Save as ask for a file. It lists a folder's rooms in their order of
// play and then its folders, over a field that takes any name or path.
#pragma once

#include "app/app.h"
#include "base/system.h"
#include "editor/model/text_field.h"

typedef enum ChooserPurpose {
    CHOOSER_CLOSED,
    CHOOSER_OPEN_FILE,
    CHOOSER_SAVE_AS,
} ChooserPurpose;

/// All zeroes is a closed one.
typedef struct Chooser {
    ChooserPurpose purpose;
    char *folder;
    FileNames entries; ///< A folder's name ends with a slash.
    int row;           ///< The entry that is in the field, or -1.
    int first_shown;
    TextField name;
} Chooser;

void chooser_begin(App *app, ChooserPurpose purpose);
void chooser_close(Chooser *chooser);

// These are for one that is open. `pointer` is on the page.
void chooser_handle(App *app, const SDL_Event *event, Vec2 pointer);
void chooser_update(App *app);
void chooser_draw(const Chooser *chooser, Ui *ui, Vec2 pointer);
