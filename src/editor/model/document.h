// A map that is being edited. commands.h changes it, and takes the changes back.
#pragma once

#include "base/system.h"
#include "formats/map.h"
#include "formats/map_writer.h"
#include "formats/pack.h"

typedef struct History History;

/// What has changed since document_clear_changes, for whoever keeps a picture or a Game of it.
typedef struct DocumentChanges {
    ARRAY(Cell) cells; ///< Their new tiles are in the level. A cell may come more than once.
    bool rebuild;      ///< The size or very many tiles changed: ignore `cells`, and start afresh.
    bool entities;     ///< An entity was added, changed or deleted, so a Game's are out of date.
    bool settings;     ///< The name, the chapter, the rules or the tuning.
    Cell shift;        ///< How far resizing has moved everything, for the camera to follow.
} DocumentChanges;

/// Read it freely, and change it only through the functions of this folder.
typedef struct Document {
    Level level; ///< It stays at this address, and always has exactly one start.
    Cell start;
    char *path;         ///< Where it is saved.
    char *foreign_path; ///< The Tiled or LDtk file that it came from, until it is saved; or NULL.
    bool is_on_disk;    ///< It was read from `path`, or has been saved there.
    DocumentChanges changes;
    Pack pack; ///< The one that it was opened as a room of, or else the folder that it lies in.
    int room;  ///< Its index in the pack's rooms, or -1.

    MapLayout layout;
    ARRAY(int) origins;            ///< For each entity, its index in the layout or MAP_NEW_ENTITY.
    char *solid_name, *level_name; ///< As in MapOptions.
    bool is_from_pack;             ///< The pack was given, and may lie in a folder above.
    FileStamp stamp;               ///< The stamp of `path`, when last read or written.
    History *history;
} Document;

/// Opens the map at `path`, or starts a small room if the file is missing or empty. A pack's folder
/// stands for its first room, or for a new one if it has none. A Tiled or LDtk file is never
/// written to: the document gets a free name beside it. `options` may be NULL. Returns NULL, and
/// reports why, if the file cannot be used.
Document *document_open(const char *path, const MapOptions *options, Report *report);

/// Opens the room at `index`. The document keeps nothing of `pack`.
Document *document_open_room(const Pack *pack, int index, Report *report);

/// Starts a room in `folder`, under a free name such as 03-room.json that follows the other
/// numbered ones.
Document *document_open_new(const char *folder, Report *report);

void document_destroy(Document *document);

/// Reads the file again, and forgets all edits and their history. A failure changes nothing.
bool document_reload(Document *document, Report *report);

/// Brings `pack` and `room` up to date with the folder. Opening and saving do so too.
void document_read_pack(Document *document);

void document_clear_changes(Document *document);

static inline Cell cell_plus(Cell a, Cell b)
{
    return (Cell){a.x + b.x, a.y + b.y};
}

static inline Cell cell_minus(Cell a, Cell b)
{
    return (Cell){a.x - b.x, a.y - b.y};
}

static inline Cell cell_nearest_in(CellRange range, Cell cell)
{
    return (Cell){int_clamp(cell.x, range.min.x, range.max.x),
                  int_clamp(cell.y, range.min.y, range.max.y)};
}

static inline CellRange cells_of(const Level *level)
{
    return (CellRange){{0, 0}, {level->width - 1, level->height - 1}};
}

static inline bool document_contains(const Document *document, Cell cell)
{
    return cell_range_holds(cells_of(&document->level), cell);
}

static inline Cell document_nearest_cell(const Document *document, Cell cell)
{
    return cell_nearest_in(cells_of(&document->level), cell);
}

/// Something that the loader would refuse.
typedef struct DocumentProblem {
    int entity;
    char message[160]; ///< Such as "the sentry at x 3, y 4 is inside rock".
} DocumentProblem;

/// Fills in the first `capacity` problems, and returns how many there are in all.
int document_problems(const Document *document, DocumentProblem *problems, int capacity);

/// Returns what saving would write. Release it with `free(text.items)`.
TextBuffer document_text(const Document *document);

/// What the user has agreed to.
enum {
    SAVE_DESPITE_PROBLEMS = 1 << 0,
    SAVE_DESPITE_CONFLICT = 1 << 1,
    SAVE_DESPITE_OTHER_FILE = 1 << 2,
};

typedef enum DocumentSave {
    DOCUMENT_SAVED,
    DOCUMENT_HAS_PROBLEMS, ///< The game would refuse the file, though the editor can open it.
    DOCUMENT_CONFLICT,     ///< The file was changed elsewhere.
    DOCUMENT_OTHER_FILE,   ///< Another file has the name.
    DOCUMENT_NOT_WRITTEN,
} DocumentSave;

/// Ends any stroke, and writes the whole file; or leaves the file as it was and reports why.
DocumentSave document_save(Document *document, unsigned despite, Report *report);

/// The same for `path`, which the document then goes on with. It makes the last folder of the
/// path if need be, and never replaces a Tiled or LDtk file. A failure leaves the document as it
/// was.
DocumentSave document_save_as(Document *document, const char *path, unsigned despite,
                              Report *report);

/// Saves under a free name in `folder`, which ends with a separator, and goes on with that file.
/// It looks for no problems. A failure changes nothing.
bool document_save_copy(Document *document, const char *folder, Report *report);
