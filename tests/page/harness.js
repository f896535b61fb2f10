// Drives the real page, opened from disk in Chromium. tests/web names the files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const { PAGE, EXAMPLE_PAGE, PROGRAM, CHROMIUM } = process.env;
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 667, height: 375 } };
export const scratch = mkdtempSync(join(tmpdir(), "page-"));

const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
/** Errors in any page, and requests for anything but the page itself. */
const faults = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});
after(() => (rmSync(scratch, { recursive: true }), browser.close()));

/** What the native program prints, given these arguments and perhaps a script. */
export function native(words, script) {
  if (script) writeFileSync(join(scratch, "script.txt"), script);
  const all = words.split(" ").concat(script ? ["--script", "script.txt"] : []);
  return execFileSync(PROGRAM, all, { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** A bug in a report that is well inside the picture. */
export const aBug = ({ state }) =>
  state.bugs.find(({ x, y }) => x > 60 && x < 560 && y > 60 && y < 300);

/** A browser with empty storage. */
export const newProfile = (options) =>
  browser.newContext({ viewport: { width: 640, height: 360 }, ...options });

/** The page with these words after its `#`, in a browser of its own. */
export const open = async (words, device, options) =>
  Tab.open(await newProfile(device), words, options);

/** The native bot plays to `screen`, within `ticks`, and a small phone carries on from there. */
export async function continueAt(screen, game, ticks) {
  const launch = `sim ${game} --seed 1 --bot`;
  const reports = native(launch, "wait 1\nprint\n".repeat(ticks)).split("\n");
  const { tick } = JSON.parse(reports.find((line) => line.includes(`"screen":"${screen}"`)));
  native(`${launch} --ticks ${tick} --data-dir ${game}`);
  const run = readFileSync(join(scratch, game, `${game}.run`), "base64");
  const prepare = `localStorage["zombie-smash/${game}.run"] = "${run}"`;
  const tab = await open(game, SMALL_PHONE, { prepare });
  await tab.tapKey("Escape");
  await tab.seconds(3);
  return tab;
}

/** Runs in the page. Frames come only when a test asks, so a busy machine changes no result. */
function takeOverFrames() {
  let callback;
  let now = 0;
  window.requestAnimationFrame = (next) => (callback = next);
  performance.now = () => now;
  window.runFrames = (count, hertz) => {
    for (let frame = 0; frame < count; frame++) callback((now += 1000 / hertz));
  };
}

/** Runs in the page, and keeps what it logs. */
function keepLog() {
  window.logged = [];
  console.log = (line) => window.logged.push(line);
}

export class Tab {
  /** Opens the page with these words after its `#`. `prepare` runs in it first. */
  static async open(profile, words = "", { prepare = () => {}, file = PAGE } = {}) {
    const page = await profile.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (sent) => /^(file|data):/.test(sent.url()) || faults.push(sent.url()));
    page.on("dialog", (dialog) => dialog.accept());
    for (const script of [takeOverFrames, keepLog, prepare]) await page.addInitScript(script);
    await page.goto(`${pathToFileURL(file)}#${words}`);
    const tab = Object.assign(new Tab(), { page, devtools: await profile.newCDPSession(page) });
    await tab.started();
    return tab;
  }

  /** Waits for something in the page. Its own frames cannot be used to poll. */
  waitFor = (condition) => this.page.waitForFunction(condition, null, { polling: 20 });

  async started() {
    await this.waitFor(() => (window.report?.(), window.logged.length > 0));
    await this.frames(1);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  frames = (count, hertz = 60) =>
    this.page.evaluate((given) => window.runFrames(...given), [count, hertz]);

  /** Lets time pass with few frames drawn. */
  seconds = (seconds) => this.frames(Math.ceil(seconds * 5), 5);

  report = async () =>
    JSON.parse(await this.page.evaluate(() => (window.report(), window.logged.pop())));

  screen = async () => (await this.report()).screen;
  state = async () => (await this.report()).state;
  player = async () => (await this.state()).players[0];

  /** Lets the seconds pass until `find` finds something in the report, and gives that. */
  async until(find, limit = 30) {
    for (let second = 0; second < limit; second++) {
      const found = find(await this.report());
      if (found) return found;
      await this.seconds(1);
    }
    assert.fail(`nothing came of ${find}`);
  }

  warnings = () =>
    this.page.evaluate(() => window.logged.filter((line) => line[0] !== "{").join("\n"));

  async tapKey(key) {
    await this.page.keyboard.press(key);
    await this.frames(2);
  }

  async holdKey(key, seconds) {
    await this.page.keyboard.down(key);
    await this.seconds(seconds);
    await this.page.keyboard.up(key);
  }

  /** Where a canvas pixel is in the window. */
  async locate([x, y]) {
    const box = await this.page.locator("#display").boundingBox();
    return { x: box.x + (x * box.width) / 640, y: box.y + (y * box.height) / 360 };
  }

  /** Lands, moves or lifts fingers, at canvas pixels. */
  async fingers(type, ...positions) {
    const points = await Promise.all(positions.map((position) => this.locate(position)));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  }

  /** Taps each position, and not so fast as to make a double tap. */
  async tap(...positions) {
    for (const position of positions) {
      await this.fingers("Start", position);
      await this.fingers("End");
      await this.seconds(0.4);
    }
  }

  hold = (seconds, position) => this.drag(seconds, [position, position]);

  /** Drags a finger for each pair of positions, and holds them there. */
  async drag(seconds, ...drags) {
    await this.fingers("Start", ...drags.map(([from]) => from));
    await this.fingers("Move", ...drags.map(([, to]) => to));
    await this.seconds(seconds);
    await this.fingers("End");
  }

  /** Presses one of the page's own buttons, with a finger if the device has one. */
  async press(id) {
    const { x, y, width, height } = await this.page.locator(`#${id}`).boundingBox();
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    const centre = [x + width / 2, y + height / 2];
    await this.page.evaluate(() => {
      window.isClicked = false;
      addEventListener("click", () => (window.isClicked = true));
    });
    await (hasTouch ? this.page.touchscreen.tap(...centre) : this.page.mouse.click(...centre));
    await this.waitFor(() => window.isClicked);
    await this.frames(2);
  }

  async openFile(name, buffer) {
    await this.press("files");
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("open")]);
    await this.page.evaluate(() => {
      const read = FileReader.prototype.readAsDataURL;
      window.isRead = false;
      FileReader.prototype.readAsDataURL = function (file) {
        this.onloadend = () => (window.isRead = true);
        read.call(this, file);
      };
    });
    await picker.setFiles({ name, buffer, mimeType: "application/octet-stream" });
    await this.waitFor(() => window.isRead);
    await this.frames(2);
  }

  /** Exports the saves to a file of this name, where the native program can see it. */
  async exportSaves(name) {
    await this.press("files");
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press("export")]);
    await file.saveAs(join(scratch, name));
  }
}
