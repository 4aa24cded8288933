// Plays the built site in Chromium: SITE=build/web TOOLS=FOLDER node --test site.test.mjs
import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { deflateSync, gzipSync } from 'node:zlib';

import { Tab, launch, newProfile, serve } from './browser.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SITE = resolve(process.env.SITE);
const ROOM = { name: 'Été <b>', tiles: ['............', '.@...#....G.', '############'] };

let server;
let browser;
let scratch;

before(async () => {
  server = await serve(SITE);
  browser = await launch(resolve(process.env.TOOLS));
  scratch = await mkdtemp(join(tmpdir(), 'fanlight-'));
});

after(async () => {
  await browser.close();
  server.close();
  await rm(scratch, { recursive: true });
});

/** `body` gets a function that opens a tab, in a profile that has no saves. No tab may complain. */
function visit(name, body) {
  test(name, async () => {
    const profile = await newProfile(browser);
    const tabs = [];
    try {
      await body(async (url = server.url) => {
        tabs.push(await Tab.open(profile, url));
        return tabs.at(-1);
      });
      assert.deepEqual(tabs.flatMap((tab) => tab.faults), []);
    } finally {
      await profile.close();
    }
  });
}

async function scratchFile(name, contents) {
  await writeFile(join(scratch, name), contents);
  return join(scratch, name);
}

const readJson = async (path) => JSON.parse(await readFile(join(ROOT, path)));
const says = ([id, words]) => document.getElementById(id)?.textContent.includes(words);

test('the site is at most 8 MiB compressed, and has the licences', async (context) => {
  let bytes = 0;
  for (const name of await readdir(SITE)) {
    bytes += gzipSync(await readFile(join(SITE, name))).length;
  }
  context.diagnostic(`${(bytes / 2 ** 20).toFixed(2)} MiB`);
  assert.ok(bytes <= 8 * 2 ** 20);
  const licences = await readFile(join(SITE, 'licences.txt'), 'utf8');
  for (const words of ['the Fanlight authors', 'Quicksand', 'Sam Lantinga', 'FreeType', 'musl']) {
    assert.ok(licences.includes(words), words);
  }
});

visit('it loads behind a bar, sounds, and keeps a win by keys over a reload', async (open) => {
  let release;
  server.gate = new Promise((done) => (release = done));
  const tab = await open();
  await tab.until(() => Math.abs(document.getElementById('progress')?.value - 0.5) < 0.01);
  assert.ok(await tab.page.isVisible('#progress'));
  release();
  await tab.started();
  assert.ok(await tab.page.isHidden('#cover'));

  await tab.press('Enter');
  await tab.frames(30);
  await tab.play(await readJson('tests/replays/campaign/01-first-light.json'));
  await tab.play({ inputs: [[60, 'right']] }); // The game stood still for some frames of the shot.
  const saves = await tab.saves();
  const progress = JSON.parse(saves['/libsdl/fanlight/records/campaign/progress.json']);
  assert.equal(progress.rooms['01-first-light.json'].done, true);
  assert.equal(Object.keys(saves).filter((path) => path.includes('ghost')).length, 1);
  await tab.until(() => probe.loudest > 0.01);

  await tab.page.reload();
  await tab.started();
  await tab.press('Enter');
  await tab.opens((await readdir(join(ROOT, 'maps/campaign'))).sort()[1]);
});

visit('a dropped map is played, and a link carries it to a friend', async (open) => {
  const tab = await (await open()).started();
  await tab.drop(await scratchFile('salle d’été.json', JSON.stringify(ROOM)));
  assert.deepEqual((await tab.opens('salle d’été.json')).tiles, ROOM.tiles);
  await tab.click('link');
  await tab.until(says, ['notice', 'copied']);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  const friend = await (await open(link)).started();
  const map = await friend.opens('shared-map.json');
  assert.deepEqual([map.name, map.tiles], [ROOM.name, ROOM.tiles]);
  await friend.page.goto(link.slice(0, -3));
  await friend.until(says, ['notice', 'cut short']);
});

visit('a dropped pack lends its rules to a download, and Tiled files are read', async (open) => {
  const tab = await (await open()).started();
  await mkdir(join(scratch, 'pack'));
  await scratchFile('pack/pack.json', '{"rules": 1}');
  await scratchFile('pack/first.json', JSON.stringify(ROOM));
  await tab.drop(join(scratch, 'pack'));
  assert.equal((await tab.opens('first.json')).rules, 1);

  await tab.drop(join(ROOT, 'maps/tiled/fanlight.tsx'), join(ROOT, 'maps/tiled/starter.tmx'));
  assert.ok((await tab.opens('starter.json')).entities.length > 0);

  // Its layers are packed with zlib, gzip and zstd.
  const packed = await readFile(join(ROOT, 'tests/fuzz/seeds/tiled/packed'));
  await tab.drop(await scratchFile('packed.tmj', packed));
  assert.deepEqual((await tab.opens('packed.json')).tiles, ['....', '@.#.', '####']);
  tab.faults = tab.faults.filter((line) => !line.includes('the start is put'));
});

visit('the editor finds a route, and its saves outlast those of another tab', async (open) => {
  const other = await (await open()).started();
  const tab = await (await open()).started();
  await tab.drop(await scratchFile('room.json', JSON.stringify(ROOM)));
  await tab.opens('room.json');
  await tab.press('F2');

  // Once there is a route, it is played, and the room takes the place of the editor's tools.
  const TOOLS_CORNER = [0.002, 0.5];
  const tools = await tab.colourAt(...TOOLS_CORNER);
  await tab.frames(10);
  assert.deepEqual(await tab.colourAt(...TOOLS_CORNER), tools);
  await tab.press('F7');
  for (let tries = 0; `${await tab.colourAt(...TOOLS_CORNER)}` === `${tools}`; tries++) {
    assert.ok(tries < 3000, 'no route was shown');
  }
  await tab.press('Escape', 'ArrowUp', 'Space');
  const edited = (await tab.download()).map.tiles;
  assert.notDeepEqual(edited, ROOM.tiles);
  await tab.press('Control+KeyS');
  tab.faults = tab.faults.filter((line) => !line.includes('room.json')); // It was read-only.

  await other.press('Enter', 'Escape', 'ArrowUp', 'Enter'); // It begins, and quits.
  await other.until(says, ['message', 'Thank you']);
  const saves = await other.saves();
  assert.ok('/libsdl/fanlight/records/campaign/progress.json' in saves);
  assert.deepEqual(JSON.parse(saves['/libsdl/fanlight/maps/room.json']).tiles, edited);
});

visit('fullscreen that is refused leaves the picture whole', async (open) => {
  const tab = await (await open()).started();
  const size = () => tab.page.evaluate(() => {
    const gl = document.getElementById('canvas').getContext('webgl2');
    return [...gl.getParameter(gl.VIEWPORT)].slice(2);
  });
  const windowed = await size();
  await tab.press('F11');
  await tab.until(() => document.fullscreenElement);
  await tab.frames(5);
  assert.ok((await size())[1] > windowed[1]);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.frames(5);
  assert.deepEqual(await size(), windowed);

  await tab.page.evaluate(() => (Element.prototype.requestFullscreen = () => Promise.reject()));
  await tab.press('F11');
  await tab.frames(5);
  assert.deepEqual(await size(), windowed);
});

visit('a map that the browser will not store is not called saved', async (open) => {
  for (const [cause, spoil] of [
    ['is full', () => (Storage.prototype.setItem = () => { throw new Error(); })],
    ['store nothing', () => Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })],
  ]) {
    const tab = await open();
    await tab.page.addInitScript(spoil);
    await tab.page.reload();
    await tab.started();
    await tab.drop(await scratchFile('room.json', JSON.stringify(ROOM)));
    await tab.opens('room.json');
    await tab.press('F2', 'ArrowUp', 'Space', 'Control+KeyS');
    await tab.until(says, ['notice', `${cause}. To keep a map`]);
    assert.equal(await tab.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))), false);
    tab.faults = [];
  }
});

visit('each link has records of its own, and a map with an error gets no link', async (open) => {
  let tab;
  for (const row of ['@G', '@.G']) {
    const fragment = deflateSync(JSON.stringify({ tiles: [row] })).toString('base64url');
    tab = await (await open(`${server.url}#map=${fragment}`)).started();
    await tab.opens('shared-map.json');
    await tab.play({ inputs: [[40, 'right']] });
  }
  assert.equal(Object.keys(await tab.saves()).filter((path) => path.endsWith('progress.json')).length, 2);

  const entities = [{ type: 'lamp', x: 1, y: 0, group: 1 }, { type: 'door', x: 8, y: 0, group: 1 }];
  await tab.drop(await scratchFile('door.json', JSON.stringify({ ...ROOM, entities })));
  await tab.opens('door.json');
  await tab.press('F2', 'KeyN', 'Delete');
  await tab.click('link');
  await tab.until(says, ['notice', 'cannot be played yet']);
});

visit('the loss of the graphics card is told of', async (open) => {
  const tab = await (await open()).started();
  await tab.page.evaluate(() =>
    document.getElementById('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await tab.until(says, ['message', 'graphics card']);
  await tab.frames(3);
  assert.ok(await tab.page.isVisible('#again'));
  tab.faults = [];
});

visit('a download that fails is told of', async (open) => {
  server.missing = 'fanlight.data';
  const tab = await open();
  await tab.until(says, ['message', 'cannot start']).finally(() => (server.missing = null));
  tab.faults = [];
});
