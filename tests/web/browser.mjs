// Serves the site on this machine, and opens it in Chromium with a clock that the test drives.
// With no graphics card a frame takes a tenth of a second, so real time would tell nothing.
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** While `server.gate` is pending, the second half of the game's files is held back. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const name = request.url === '/' ? 'index.html' : request.url.slice(1);
    const body = name.includes('/') || name === server.missing
      ? null
      : await readFile(join(folder, name)).catch(() => null);
    if (body === null) {
      response.writeHead(404).end();
      return;
    }
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length });
    response.write(body.subarray(0, body.length >> 1));
    await (name.endsWith('.data') && server.gate);
    response.end(body.subarray(body.length >> 1));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  server.url = `http://127.0.0.1:${server.address().port}/`;
  return server;
}

/** `tools` is the folder that npm installed playwright-core in. */
export function launch(tools) {
  const { chromium } = createRequire(join(tools, 'package.json'))('playwright-core');
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
}

/** Runs in the page, before its own scripts. */
function instrument() {
  const realFrame = requestAnimationFrame;
  const probe = (window.probe = { time: 1000, waiting: null, loudest: 0 });
  window.requestAnimationFrame = (callback) => (probe.waiting = callback);
  probe.step = async () => {
    await new Promise(realFrame);
    const { waiting } = probe;
    probe.waiting = null;
    waiting?.((probe.time += 1000.001 / 60));
  };

  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = create.apply(this, settings);
    const meter = this.createAnalyser();
    node.connect(meter);
    setInterval(() => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      probe.loudest = Math.max(probe.loudest, ...samples);
    }, 50);
    return node;
  };
}

/** A browser profile of its own, which has no saves. */
export async function newProfile(browser, viewport = { width: 480, height: 302 }) {
  const profile = await browser.newContext({ viewport });
  profile.setDefaultTimeout(60000);
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  await profile.addInitScript(instrument);
  return profile;
}

/** One tab. Its methods return once the game has had the frames that they need. */
export class Tab {
  static async open(profile, url) {
    const tab = new Tab();
    tab.page = await profile.newPage();
    tab.faults = [];
    tab.page.on('pageerror', (error) => tab.faults.push(error.message));
    tab.page.on('console', (line) => /GL_|WebGL:|(warning|error):/.test(line.text()) && tab.faults.push(line.text()));
    await tab.page.goto(url, { waitUntil: 'commit' });
    return tab;
  }

  /** Playwright's own waits count on the frames that the test holds back. */
  until(condition, argument) {
    return this.page.waitForFunction(condition, argument, { polling: 50 });
  }

  async started() {
    await this.until(() => window.probe?.waiting);
    await this.frames(2);
    return this;
  }

  async frames(count) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) {
        await probe.step();
      }
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /** Sends a replay's inputs as keys. */
  async play(replay) {
    const KEYS = { right: 'ArrowRight', jump: 'KeyZ', skill: 'KeyC' };
    let held = [];
    for (const [ticks, buttons] of [...replay.inputs, [1, '']]) {
      const wanted = buttons.split(' ').filter(Boolean);
      for (const [button, key] of Object.entries(KEYS)) {
        if (wanted.includes(button) !== held.includes(button)) {
          await this.page.keyboard[wanted.includes(button) ? 'down' : 'up'](key);
        }
      }
      held = wanted;
      await this.frames(ticks);
    }
  }

  async click(id) {
    const { x, y } = await this.page.evaluate((name) => document.getElementById(name).getBoundingClientRect(), id);
    await this.page.mouse.click(x + 5, y + 5);
  }

  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    }
  }

  /** The name and the contents of the map that is open, by the page's own button. */
  async download() {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click('download')]);
    return { name: file.suggestedFilename(), map: JSON.parse(await readFile(await file.path())) };
  }

  /** Gives the game frames until it has the map of that name open. */
  async opens(name) {
    for (let tries = 0; tries < 50; tries++) {
      await this.frames(2);
      const isOpen = await this.page.evaluate(() => !document.getElementById('download').disabled);
      const found = isOpen && (await this.download());
      if (found.name === name) {
        return found.map;
      }
    }
    throw new Error(`${name} was never opened`);
  }

  saves() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The colour of the game's next frame at a point, given in shares of its size. */
  colourAt(x, y) {
    return this.page.evaluate(async ([across, down]) => {
      await probe.step();
      const canvas = document.getElementById('canvas');
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -Math.floor(across * canvas.width), -Math.floor(down * canvas.height));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, [x, y]);
  }
}
