// Every game, by keys, gamepad and touch; and the picture and sound around them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE_PAGE, PHONE, Tab, native, newProfile } from "./harness.js";

const open = async (words, profile, options) => Tab.open(await newProfile(profile), words, options);
const state = async (tab) => (await tab.report()).state;
const player = async (tab) => (await state(tab)).players[0];

/** Waits for something to come into view, and gives it. */
async function sight(tab, find) {
  for (let second = 0; second < 30; second++) {
    const found = find(await state(tab));
    if (found) return found;
    await tab.seconds(1);
  }
  assert.fail("nothing came");
}

const aBug = ({ bugs }) => bugs.find(({ x, y }) => x > 60 && x < 560 && y > 60 && y < 300);
const aWord = ({ malware }) => malware[0]?.word;

for (const game of ["zombies", "horde", "garden", "malware", "bugs", "pebbles"]) {
  test(`${game} has the native program's hash`, async () => {
    const launch = `${game} --seed 7 --bot`;
    const tab = await open(launch);
    await tab.seconds(20);
    const report = await tab.report();
    assert.ok(report.tick > 600);
    const printed = native(`sim ${launch} --ticks ${report.tick}`);
    assert.deepEqual(report, JSON.parse(printed));
  });
}

for (const game of ["zombies", "horde"]) {
  test(`${game} is played by keys, and by two thumbs`, async () => {
    const tab = await open(`${game} --seed 1 --weapons handgun`, PHONE);
    const start = await player(tab);
    await tab.holdKey("KeyD", 0.4);
    const walked = await player(tab);
    assert.ok(walked.x > start.x);
    // Any sooner, and a gamepad would be taken for a second player's.
    await tab.seconds(4.2);
    const before = await player(tab);
    await tab.drag(0.6, [[100, 250], [50, 250]], [[500, 250], [500, 300]]);
    const after = await player(tab);
    assert.ok(after.x < before.x && after.ammo !== before.ammo, JSON.stringify(after));
    assert.equal(Math.round(after.facing), 90);
  });
}

test("garden is played by keys, and by a thumb", async () => {
  const tab = await open("garden --seed 1", PHONE);
  const start = await state(tab);
  await tab.holdKey("KeyA", 0.4);
  await tab.drag(0.4, [[100, 250], [100, 200]]);
  const end = await state(tab);
  assert.ok(end.x < start.x && end.y < start.y);
});

test("pebbles is played by keys, and by two thumbs", async () => {
  const byKeys = await open("pebbles --seed 1");
  await byKeys.holdKey("KeyW", 0.6);
  assert.ok((await player(byKeys)).y < 179);
  const tab = await open("pebbles --seed 1", PHONE);
  await tab.drag(1.4, [[100, 250], [150, 250]], [[608, 188], [608, 189]]);
  const { x, shield } = await player(tab);
  assert.ok(x > 321 && shield < 200, `${x} ${shield}`);
});

test("bugs are swatted by mouse and by finger", async () => {
  const tab = await open("bugs --seed 1", PHONE);
  const { x, y } = await sight(tab, aBug).then((bug) => tab.locate([bug.x, bug.y]));
  await tab.page.mouse.click(x, y);
  await tab.seconds(1);
  assert.equal((await state(tab)).hits, 1);
  await sight(tab, aBug).then((bug) => tab.tap([bug.x, bug.y]));
  assert.equal((await state(tab)).hits, 2);
});

test("malware is typed with dead keys, and on a phone's keyboard", async () => {
  const tab = await open("malware --seed 1", PHONE);
  const compose = (text) =>
    tab.devtools.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  for (const letter of await sight(tab, aWord)) await tab.tapKey(letter);
  // A dead key shows its accent until the next key replaces it.
  await compose("´");
  await tab.frames(2);
  const word = await sight(tab, aWord);
  await tab.devtools.send("Input.insertText", { text: word[0] });
  await tab.frames(2);
  // A phone's keyboard composes the whole word, and commits it late.
  await tab.tap([300, 12]);
  await tab.press("keyboard");
  for (let length = 2; length <= word.length; length++) {
    await compose(word.slice(1, length));
    await tab.frames(2);
  }
  await tab.devtools.send("Input.insertText", { text: word.slice(1) });
  await tab.seconds(1);
  const { kills, accuracy } = await state(tab);
  assert.deepEqual({ kills, accuracy }, { kills: 2, accuracy: 1 });
});

test("a finger goes from the home screen into a run, pauses it and goes back", async () => {
  const tab = await open("", PHONE);
  assert.ok(await tab.page.locator("#fullscreen").isHidden());
  await tab.tap([110, 150]);
  await tab.seconds(1);
  await tab.tap([320, 226]);
  // Start is somewhere at the foot of the New Run page.
  for (let y = 350; y > 0 && (await tab.report()).screen === "newrun"; y -= 16) await tab.tap([256, y]);
  await tab.drag(0.4, [[100, 250], [50, 250]], [[500, 250], [500, 300]]);
  const { players } = await state(tab);
  assert.ok(players.length === 1 && Math.round(players[0].facing) === 90);
  for (const screen of ["pause", "play"]) {
    await tab.press("escape");
    assert.equal((await tab.report()).screen, screen);
  }
});

test("keys act by position, and a gamepad plays and pauses when it is unplugged", async () => {
  const prepare = () => (navigator.getGamepads = () => [window.pad]);
  const tab = await open("garden --seed 1", {}, { prepare });
  const start = await state(tab);
  // A French keyboard has Z where a US one has W.
  await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await tab.page.evaluate(() => (window.pad = { buttons: [], axes: [1, 0, 0, 0] }));
  await tab.seconds(0.4);
  const end = await state(tab);
  assert.ok(end.x > start.x && end.y < start.y);
  await tab.page.evaluate(() => (window.pad = null));
  await tab.frames(1);
  assert.equal((await tab.report()).screen, "pause");
});

test("it fills the window, keeps its speed at 144 Hz, and pauses when hidden", async () => {
  const tab = await open("bugs --seed 1", { viewport: { width: 800, height: 600 } });
  const box = await tab.page.locator("#display").boundingBox();
  assert.deepEqual(box, { x: 0, y: 75, width: 800, height: 450 });
  const { tick } = await tab.report();
  await tab.frames(144, 144);
  assert.equal((await tab.report()).tick, tick + 60);
  await tab.page.keyboard.down("Alt");
  await tab.tapKey("Enter");
  await tab.waitFor(() => document.fullscreenElement);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await tab.report()).screen, "pause");
});

/** Runs in the page, and listens to whatever is connected to the speaker. */
function tapSpeaker() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (destination) {
    window.analyser = new AnalyserNode(this.context, { fftSize: 32768 });
    connect.call(this, window.analyser);
    return connect.call(this, destination);
  };
  window.heard = () => {
    const samples = new Float32Array(32768);
    window.analyser.getFloatTimeDomainData(samples);
    return samples;
  };
}

async function withMusic(prepare) {
  const tab = await open("", {}, { prepare });
  await tab.tapKey("KeyX");
  await tab.waitFor(() => window.analyser);
  await tab.frames(2);
  await tab.waitFor(() => window.heard().some((sample) => Math.abs(sample) > 0.02));
  return tab;
}

test("music comes out, and goes on with no gap while the game's thread is stalled", async () => {
  const tab = await withMusic(tapSpeaker);
  const { longestSilence, peak } = await tab.page.evaluate(() => {
    const { context } = window.analyser;
    for (const end = context.currentTime + 1; context.currentTime < end; );
    let [silence, longestSilence, peak] = [0, 0, 0];
    for (const sample of window.heard()) {
      silence = sample === 0 ? silence + 1 : 0;
      [longestSilence, peak] = [Math.max(longestSilence, silence), Math.max(peak, sample)];
    }
    return { longestSilence, peak };
  });
  assert.ok(longestSilence < 64 && peak > 0.02 && peak < 0.9, `${longestSilence} ${peak}`);
});

test("music comes out where a page is given no audio thread", async () => {
  const tab = await withMusic(`delete BaseAudioContext.prototype.audioWorklet; (${tapSpeaker})()`);
  assert.equal(await tab.page.evaluate(() => new AudioContext().audioWorklet), undefined);
});

test("a learner's game gets a page of its own, with a button for each action", async () => {
  const profile = await newProfile(PHONE);
  const hashes = [];
  for (const move of [
    (tab) => tab.seconds(0.4),
    (tab) => tab.holdKey("KeyA", 0.4),
    (tab) => tab.drag(0.4, [[32, 250], [32, 251]]),
  ]) {
    const tab = await Tab.open(profile, "breakout --seed 1", { file: EXAMPLE_PAGE });
    await move(tab);
    hashes.push((await tab.report()).hash);
  }
  assert.ok(hashes[0] !== hashes[1] && hashes[1] === hashes[2], `${hashes}`);
});
