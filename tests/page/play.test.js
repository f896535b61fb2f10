// Every game, by keys, gamepad and touch; and the picture and sound around them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE_PAGE, PHONE, Tab, aBug, native, newProfile, open } from "./harness.js";

const aWord = ({ state }) => state.malware[0]?.word;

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
    const start = await tab.player();
    await tab.holdKey("KeyD", 0.4);
    const walked = await tab.player();
    assert.ok(walked.x > start.x);
    const before = await tab.player();
    await tab.drag(0.6, [[100, 250], [50, 250]], [[500, 250], [500, 300]]);
    const after = await tab.player();
    assert.ok(after.x < before.x && after.ammo !== before.ammo, JSON.stringify(after));
    assert.equal(Math.round(after.facing), 90);
    assert.equal((await tab.state()).players.length, 1);
  });
}

test("garden is played by keys, and by a thumb", async () => {
  const tab = await open("garden --seed 1", PHONE);
  const start = await tab.state();
  await tab.holdKey("KeyA", 0.4);
  await tab.drag(0.4, [[100, 250], [100, 200]]);
  const end = await tab.state();
  assert.ok(end.x < start.x && end.y < start.y);
});

test("pebbles is played by keys, and by two thumbs", async () => {
  const byKeys = await open("pebbles --seed 1");
  await byKeys.holdKey("KeyW", 0.6);
  assert.ok((await byKeys.player()).y < 179);
  const tab = await open("pebbles --seed 1", PHONE);
  await tab.drag(1.4, [[100, 250], [150, 250]], [[608, 188], [608, 189]]);
  const { x, shield } = await tab.player();
  assert.ok(x > 321 && shield < 200, `${x} ${shield}`);
});

test("bugs are swatted by mouse and by finger", async () => {
  const tab = await open("bugs --seed 1", PHONE);
  const { x, y } = await tab.until(aBug).then((bug) => tab.locate([bug.x, bug.y]));
  await tab.page.mouse.click(x, y);
  await tab.seconds(1);
  assert.equal((await tab.state()).hits, 1);
  await tab.until(aBug).then((bug) => tab.tap([bug.x, bug.y]));
  assert.equal((await tab.state()).hits, 2);
});

test("malware is typed with dead keys, and on a phone's keyboard", async () => {
  const tab = await open("malware --seed 1", PHONE);
  const compose = (text) =>
    tab.devtools.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  for (const letter of await tab.until(aWord)) await tab.tapKey(letter);
  // A dead key shows its accent until the next key replaces it.
  await compose("´");
  await tab.frames(2);
  const word = await tab.until(aWord);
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
  const { kills, accuracy } = await tab.state();
  assert.deepEqual({ kills, accuracy }, { kills: 2, accuracy: 1 });
});

test("keys act by position, and a gamepad plays and pauses when it is unplugged", async () => {
  const prepare = () => (navigator.getGamepads = () => [window.pad]);
  const tab = await open("garden --seed 1", {}, { prepare });
  const start = await tab.state();
  // A French keyboard has Z where a US one has W.
  await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await tab.page.evaluate(() => (window.pad = { buttons: [], axes: [1, 0, 0, 0] }));
  await tab.seconds(0.4);
  const end = await tab.state();
  assert.ok(end.x > start.x && end.y < start.y);
  await tab.page.evaluate(() => (window.pad = null));
  await tab.frames(1);
  assert.equal(await tab.screen(), "pause");
});

test("a gamepad rumbles when its player fires", async () => {
  function prepare() {
    window.effects = [];
    const vibrationActuator = { playEffect: (...effect) => window.effects.push(effect) };
    navigator.getGamepads = () => [{ buttons: [{ pressed: true }], axes: [], vibrationActuator }];
  }
  const tab = await open("zombies --seed 1 --weapons sniper", {}, { prepare });
  await tab.seconds(1);
  const [[type, { strongMagnitude, duration }]] = await tab.page.evaluate(() => window.effects);
  assert.ok(type === "dual-rumble" && strongMagnitude > 0 && duration > 0);
});

test("the wheel scrolls a wide map as it does natively", async () => {
  const launch = "malware --seed 1 --level 6";
  const tab = await open(launch);
  const before = await tab.report();
  await tab.page.mouse.move(320, 180);
  await tab.page.evaluate(() => addEventListener("wheel", () => (window.hasTurned = true)));
  await tab.page.mouse.wheel(0, 100);
  await tab.waitFor(() => window.hasTurned);
  await tab.frames(1);
  const [still, scrolled] = ["wait 1", "tap wheeldown"].map((step) =>
    JSON.parse(native(`sim ${launch}`, `wait ${before.tick}\n${step}`)),
  );
  assert.notEqual(scrolled.hash, still.hash);
  assert.deepEqual(await tab.report(), scrolled);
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
  assert.equal(await tab.screen(), "pause");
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
