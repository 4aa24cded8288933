// Keeps the game's folder of saves in the browser's local storage, one item a file.
//
// Emscripten's IDBFS is no use here. It makes the database equal to one tab's files, and so deletes
// what another tab has saved, and the game would never learn that a write had failed.

/** SDL_GetPrefPath is under this. */
const FOLDER = '/libsdl/';
const MAPS_FOLDER = `${FOLDER}fanlight/maps/`;
const NO_SPACE = 51; // ENOSPC, as Emscripten numbers it.

/**
 * Fills the folder, and from then on keeps it and the storage the same.
 * @param {any} FS Emscripten's file system.
 * @param {(text: string) => void} notify Tells the player of what cannot be kept.
 */
export function keepSaves(FS, notify) {
  const { rename, unlink } = FS;

  /** @param {string} cause */
  function refusal(cause) {
    notify(`${cause} To keep a map, press Download map.`);
    return new FS.ErrnoError(NO_SPACE);
  }

  let paths;
  try {
    paths = Object.keys(localStorage).filter((key) => key.startsWith(FOLDER));
  } catch {
    notify('This browser lets the page store nothing, so progress lasts only until it is closed.');
    // Progress is of use even so, but the editor must not call a map saved.
    FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
      if (keyOf(to).startsWith(MAPS_FOLDER)) {
        throw refusal('This browser lets the page store nothing.');
      }
      rename(from, to);
    };
    return;
  }

  /** The one spelling of a path. @param {string} path */
  function keyOf(path) {
    const { parentPath, name } = FS.analyzePath(path);
    return `${parentPath}/${name}`;
  }

  /** @param {string} path @param {string | null} text */
  function takeFile(path, text) {
    if (text !== null) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      FS.writeFile(path, text);
    } else if (FS.analyzePath(path).exists) {
      unlink(path);
    }
  }
  for (const path of paths) {
    takeFile(path, localStorage.getItem(path));
  }
  // This tells of what other tabs save.
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(FOLDER)) {
      takeFile(key, newValue);
    }
  });

  // The game changes a file only by removing it, or by renaming a finished one over it.
  FS.unlink = (/** @type {string} */ path) => {
    const key = keyOf(path);
    unlink(path);
    localStorage.removeItem(key);
  };
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    const [oldKey, key] = [keyOf(from), keyOf(to)];
    if (key.startsWith(FOLDER)) {
      try {
        localStorage.setItem(key, FS.readFile(from, { encoding: 'utf8' }));
      } catch {
        throw refusal("This browser's storage for the page is full.");
      }
      localStorage.removeItem(oldKey);
    }
    rename(from, to);
  };
}
