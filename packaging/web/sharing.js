// Maps on their way in and out: dropped files, downloads, and links that carry a map.

const ARRIVALS = '/dropped';
const MAX_BYTES = 64 * 2 ** 20;
const MAX_FILES = 2000;
const LINK_START = '#map=';

/** Longer links are cut short by mail and chat programs. */
const MAX_LINK_LENGTH = 8000;

/** All linked maps have one name, so their `link` tells them apart.
 * @typedef {{ path: string, file: Blob, link?: string }} Arrival */

/**
 * Nothing outside the folder of saves outlasts the page. With the rest read-only, the editor
 * saves a copy among the player's own maps, as it does for an installed game.
 * @param {any} FS @param {string} folder
 */
export function makeReadOnly(FS, folder) {
  for (const name of FS.readdir(folder)) {
    if (name !== '.' && name !== '..' && FS.isDir(FS.stat(`${folder}/${name}`).mode)) {
      makeReadOnly(FS, `${folder}/${name}`);
    }
  }
  FS.chmod(folder, 0o555);
}

/**
 * Lists the files in what was dropped, going into folders.
 * @param {FileSystemEntry[]} entries
 * @returns {Promise<Arrival[]>}
 */
export async function listDropped(entries) {
  const arrivals = [];
  for (const entry of entries) {
    if (entries.length > MAX_FILES) {
      throw new Error(`That is more than the limit of ${MAX_FILES} files.`);
    } else if (entry.isFile) {
      const file = await new Promise((take, fail) =>
        /** @type {FileSystemFileEntry} */ (entry).file(take, fail));
      arrivals.push({ path: entry.fullPath.slice(1), file });
    } else if (!entry.name.startsWith('.')) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      const readSome = () => new Promise((take, fail) => reader.readEntries(take, fail));
      for (let some = await readSome(); some.length > 0; some = await readSome()) {
        entries.push(...some);
      }
    }
  }
  return arrivals;
}

/**
 * Puts files where the game can read them, and returns the path for it to open: the one file or
 * folder, or the one map among its tilesets, or else all of them as a pack.
 * @param {any} FS @param {Arrival[]} arrivals
 * @returns {Promise<string>}
 */
export async function receive(FS, arrivals) {
  if (arrivals.length === 0) {
    throw new Error('There is no file in that.');
  }
  if (arrivals.reduce((sum, { file }) => sum + file.size, 0) > MAX_BYTES) {
    throw new Error(`That is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB.`);
  }
  const contents = await Promise.all(arrivals.map(({ file }) => file.arrayBuffer()));

  // Each arrival has a folder of its own, named by a hash, so that none meets the files of another
  // and the same files find their best times again.
  let hash = 0;
  for (const character of arrivals.map(({ path, link = '' }) => path + link).sort().join()) {
    hash = (31 * hash + character.charCodeAt(0)) >>> 0;
  }
  const folder = `${ARRIVALS}/${hash}/Dropped maps`;
  FS.ignorePermissions = true;
  arrivals.forEach(({ path }, i) => {
    FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ''));
    FS.writeFile(`${folder}/${path}`, new Uint8Array(contents[i]));
  });
  FS.ignorePermissions = false;
  makeReadOnly(FS, ARRIVALS);

  const names = [...new Set(arrivals.map(({ path }) => path.split('/')[0]))];
  const maps = names.filter((name) => /\.(json|tmx|tmj|ldtk)$/i.test(name));
  const chosen = names.length === 1 ? names : maps;
  return chosen.length === 1 ? `${folder}/${chosen[0]}` : folder;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}

/**
 * The map follows the #, which a browser never sends to the server. It is zlib data, whose
 * checksum shows a link that was cut or mistyped, in the Base64 for URLs.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function linkTo(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = LINK_START + letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error('This map is too large for a link. Download it, and send the file.');
  }
  return new URL(fragment, location.href).href;
}

/**
 * @param {string} fragment
 * @returns {Promise<Arrival | null>} The map that it carries, if it is a link to one.
 */
export async function readLink(fragment) {
  if (!fragment.startsWith(LINK_START)) {
    return null;
  }
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error(`This link is longer than the limit of ${MAX_LINK_LENGTH} characters.`);
  }
  try {
    // A link that ends a sentence often takes the full stop with it.
    const letters = fragment.slice(LINK_START.length).replace(/[.,;:!?)]+$/, '');
    const plain = atob(letters.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(plain, (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const file = new Blob([await new Response(unpacked).arrayBuffer()]);
    return { path: 'shared-map.json', file, link: letters };
  } catch {
    throw new Error('The map in this link is damaged or cut short. Ask for the link again.');
  }
}
