// Starts the game, and works the page around it: the loading bar, and the bar of buttons.
import { keepSaves } from './saves.js';
import { download, linkTo, listDropped, makeReadOnly, readLink, receive } from './sharing.js';

/**
 * What bridge.js hands over between frames.
 * @typedef {object} Game
 * @property {string} mapPath Of the map that is played or edited, or empty.
 * @property {boolean} hasUnsavedWork
 * @property {boolean} wantsFullscreen
 * @property {(isFullscreen: boolean) => void} noteFullscreen
 * @property {() => void} save
 * @property {(path: string) => void} drop
 * @property {() => string} mapText
 * @property {() => string} mapError
 */

const NOTICE_MS = 10000;

/** @param {string} id @returns {any} */
const element = (id) => document.getElementById(id);

const state = {
  /** @type {Game | null} */ game: null,
  /** @type {string[]} */ errors: [],
  hasEnded: false,
  isChangingScreen: false,
  noticeTimer: 0,
};

/** Emscripten takes its settings from this, and adds its own members. @type {any} */
const runtime = {
  canvas: element('canvas'),
  preRun: [() => keepSaves(runtime.FS, notify)],
  onRuntimeInitialized: () => makeReadOnly(runtime.FS, '/data'),
  setStatus: showProgress,
  printErr: noteMessage,
  onFrame,
  onExit: () => end(state.errors.join('\n') || 'Thank you for playing.'),
  onAbort: (/** @type {string} */ cause) => end(`The game has stopped: ${cause}`),
};

/** @param {string} text */
function notify(text) {
  element('notice').textContent = text;
  clearTimeout(state.noticeTimer);
  state.noticeTimer = setTimeout(() => notify(''), NOTICE_MS);
}

/** Covers the game with the reason why it is not running. @param {string} text */
function end(text) {
  state.game = null;
  state.hasEnded = true;
  element('message').textContent = text;
  element('progress').hidden = true;
  element('again').hidden = element('cover').hidden = false;
  element('again').focus();
  runtime.SDL2?.audioContext?.suspend();
}

/** @param {string} status Such as "Downloading data... (1024/4096)". */
function showProgress(status) {
  const [, loaded, total] = status.match(/\((\d+)\/(\d+)\)/) ?? [];
  if (total) {
    element('progress').value = Math.min(Number(loaded) / Number(total), 1);
  }
}

/** @param {string} line */
function noteMessage(line) {
  console.warn(line);
  if (line.includes('error:')) {
    state.errors.push(line);
  }
}

const isFullscreen = () => Boolean(document.fullscreenElement);

/** A browser grants it only soon after a key, and in a frame perhaps never. @param {Game} game */
async function followFullscreen(game) {
  if (game.wantsFullscreen !== isFullscreen() && !state.isChangingScreen) {
    state.isChangingScreen = true;
    try {
      await (isFullscreen() ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      state.game?.noteFullscreen(isFullscreen());
    }
    state.isChangingScreen = false;
  }
}

/** @param {Game} game */
function onFrame(game) {
  if (state.hasEnded) {
    return;
  }
  const isFirst = state.game === null;
  state.game = game;
  state.errors = []; // The game has outlived them.
  element('download').disabled = element('link').disabled = game.mapPath === '';
  followFullscreen(game);
  if (isFirst) {
    element('cover').hidden = true;
    element('canvas').focus();
    followLink();
  }
}

/** Shows why a task fails, and gives the keys back to the game. @param {() => unknown} task */
async function attempt(task) {
  try {
    notify('');
    await task();
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
  element('canvas').focus();
}

/** @param {import('./sharing.js').Arrival[]} arrivals */
async function play(arrivals) {
  const path = await receive(runtime.FS, arrivals);
  state.game?.drop(path);
}

async function followLink() {
  if (state.game && location.hash !== '') {
    await attempt(async () => {
      const arrival = await readLink(location.hash);
      await (arrival && play([arrival]));
    });
  }
}

/** @param {Game} game */
async function copyLink(game) {
  const error = game.mapError();
  if (error !== '') {
    throw new Error(`There is no link, since this map cannot be played yet: ${error}`);
  }
  const link = await linkTo(game.mapText());
  try {
    await navigator.clipboard.writeText(link);
    notify('The link is copied. Whoever opens it plays this map.');
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    prompt('Copy this link. Whoever opens it plays this map.', link);
  }
}

/** @param {Game} game */
function downloadMap(game) {
  const name = game.mapPath.replace(/^.*\//, '').replace(/(\.[^.]*)?$/, '.json');
  download(name, game.mapText());
}

/** SDL would swallow these too. @param {KeyboardEvent} event */
function isForBrowser(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && ['KeyR', 'KeyL'].includes(event.code);
  return state.game === null || isCommand || event.code === 'F12';
}

function listen() {
  element('again').onclick = () => location.reload();
  element('open').onclick = () => element('files').click();
  element('files').onchange = () => {
    const arrivals = Array.from(element('files').files, (file) => ({ path: file.name, file }));
    element('files').value = '';
    attempt(() => play(arrivals));
  };
  element('download').onclick = () => attempt(() => state.game && downloadMap(state.game));
  element('link').onclick = () => attempt(() => state.game && copyLink(state.game));

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []);
    const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (state.game) {
      attempt(async () => play(await listDropped(entries)));
    }
  });
  addEventListener('hashchange', followLink);
  addEventListener('fullscreenchange', () => {
    state.game?.noteFullscreen(isFullscreen());
    dispatchEvent(new UIEvent('resize')); // The canvas has changed size, even if the window has not.
  });

  addEventListener('keydown', (event) => isForBrowser(event) && event.stopImmediatePropagation());
  // SDL keeps a click from moving the focus, which a page inside another needs for its keys.
  element('canvas').onmousedown = () => element('canvas').focus();
  element('canvas').oncontextmenu = (/** @type {Event} */ event) => event.preventDefault();
  element('canvas').addEventListener('webglcontextlost', () => {
    state.game?.save();
    end('The browser has taken the graphics card away from this page.');
  });

  // A hidden page gets no frames, but its music would play on.
  document.addEventListener('visibilitychange', () => {
    if (state.game) {
      state.game.save();
      runtime.SDL2?.audioContext?.[document.hidden ? 'suspend' : 'resume']();
    }
  });
  addEventListener('beforeunload', (event) => state.game?.hasUnsavedWork && event.preventDefault());
}

async function start() {
  if (!document.createElement('canvas').getContext('webgl2')) {
    throw new Error('it needs WebGL 2, which this browser lacks or has switched off');
  }
  if (matchMedia('(hover: none)').matches) {
    notify('Fanlight needs a keyboard or a gamepad.');
  }
  await /** @type {any} */ (window).createGame(runtime);
}

listen();
// The download of the game's files fails outside the promise that starts it.
addEventListener('unhandledrejection', ({ reason }) => {
  if (state.game === null) {
    end(`The game cannot start: ${reason.message.replace(/ Build with.*/, '')}`);
  }
});
addEventListener('error', ({ message }) => end(`The game has stopped: ${message}`));
start();
