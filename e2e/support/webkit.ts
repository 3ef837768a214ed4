import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { layoutFaults } from './layout-faults.ts';
import { expect } from './party.ts';

const shots = process.env.STANDOFF_SHOTS;
const WINDOW = { width: 1800, height: 1000 };

/** Debian's WebKitGTK, which Playwright cannot drive, so this speaks plain WebDriver. */
class WebKit {
  constructor(url, home) {
    this.home = home;
    this.url = url;
  }

  async send(path, body) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(this.url + path, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Copies the display itself, as an X window dump. WebDriver's own screenshots can take minutes. */
  async keepPicture(name) {
    if (!shots) return;
    await this.run(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    cpSync(join(this.home, 'Xvfb_screen0'), join(shots, `webkit-${name}.xwd`));
  }

  /** The window is never as narrow as a phone, so each device is a frame in it. */
  async device(path, size) {
    await this.send('/frame', { id: null });
    return new Device(this, await this.run(addFrame, path, size));
  }
}

class Device {
  constructor(webkit, frame) {
    this.webkit = webkit;
    this.frame = frame;
  }

  async run(script, ...args) {
    await this.webkit.send('/frame', { id: null });
    await this.webkit.send('/frame', { id: this.frame });
    return this.webkit.run(script, ...args);
  }

  shows(text) {
    // A frame that is still loading cannot be asked.
    return expect(async () => {
      expect(await this.run(() => document.body.textContent)).toContain(text);
    }).toPass({ timeout: 20_000 });
  }

  has(selector) {
    const isThere = () => this.run((css) => document.querySelector(css) !== null, selector);
    return expect.poll(isThere, { message: selector }).toBe(true);
  }

  /** Waits for a control that starts with these words and can be used, and does this to it. */
  use(words, command, body) {
    return expect(async () => {
      const control = await this.run(findControl, words);
      expect(control, words).not.toBeNull();
      await this.webkit.send(`/element/${Object.values(control)[0]}/${command}`, body);
    }).toPass({ timeout: 20_000 });
  }

  tap(words) {
    return this.use(words, 'click', {});
  }

  fill(label, text) {
    return this.use(label, 'value', { text });
  }

  /** Checks the layout once it has settled, and that nothing has been thrown. */
  async inspect(name) {
    await expect.soft.poll(() => this.run(layoutFaults), { message: name }).toEqual([]);
    expect(await this.run(() => parent.errors)).toEqual([]);
  }
}

/** Runs in the window. */
function addFrame(src, size) {
  const frame = Object.assign(document.createElement('iframe'), { src, ...size });
  frame.style.cssText = 'border: 0; vertical-align: top';
  document.body.append(frame);
  window.errors ??= [];
  const note = (event) => errors.push(String(event.message ?? event.reason ?? event.blockedURI));
  return new Promise((done) => {
    frame.onload = () => {
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        frame.contentWindow.addEventListener(type, note);
      done(frame);
    };
  });
}

/** Runs in the page. A control that has only just arrived takes no taps. */
function findControl(words) {
  const unready = ':disabled, [aria-disabled=true], [data-arriving], [inert] *';
  const nameOf = (control) => control.ariaLabel ?? (control.labels[0] ?? control).textContent;
  const controls = [...document.querySelectorAll(`:is(button, input):not(${unready})`)];
  return controls.find((control) => nameOf(control).startsWith(words)) ?? null;
}

/** Opens WebKit on the party's server, with no sound, lessons or motion, until the party ends. */
export async function openWebKit(party) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'standoff-webkit-'));
  mkdirSync(join(home, 'gtk-3.0'));
  writeFileSync(join(home, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  const screen = `-screen 0 ${WINDOW.width}x${WINDOW.height}x24 -fbdir ${home}`;
  const driver = spawn('xvfb-run', ['-a', '-s', screen, 'WebKitWebDriver', `--port=${port}`], {
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      XDG_CONFIG_HOME: home,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const exited = once(driver, 'exit');
  party.cleanUps.push(async () => {
    process.kill(-driver.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  const webkit = new WebKit(`http://127.0.0.1:${port}`, home);
  await expect(() => webkit.send('/status')).toPass({ timeout: 20_000 });
  const { sessionId } = await webkit.send('/session', { capabilities: {} });
  webkit.url += `/session/${sessionId}`;
  await webkit.send('/window/rect', WINDOW);
  await webkit.send('/url', { url: `${party.baseURL}healthz` });
  await webkit.run(() => {
    document.body.replaceChildren();
    for (const key of ['guidance', 'sound']) localStorage.setItem(`standoff.${key}`, 'off');
  });
  return webkit;
}
