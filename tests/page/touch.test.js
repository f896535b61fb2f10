// Menus, shops and cards, by a finger alone on a small phone. Positions are in canvas pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE, aBug, continueAt, open } from "./harness.js";

const WAYS_IN = {
  zombies: { card: [110, 150], easier: [330, 210], start: [256, 278] },
  horde: { card: [320, 150], easier: [146, 236], start: [256, 338] },
  garden: { card: [530, 150], easier: [146, 212], start: [256, 278] },
};

for (const [game, { card, easier, start }] of Object.entries(WAYS_IN)) {
  test(`a finger starts ${game} from the home screen, on the easier choice`, async () => {
    const tab = await open("", SMALL_PHONE);
    assert.ok(await tab.page.locator("#fullscreen").isHidden());
    await tab.tap(card, [320, 216]);
    assert.equal(await tab.screen(), "newrun");
    await tab.tap(easier, start);
    const { difficulty, threat } = await tab.state();
    assert.ok(difficulty === "easy" || threat === 1);
  });
}

test("a finger pauses, changes an option and resumes, though it misses each button", async () => {
  const tab = await open("pebbles --seed 1", SMALL_PHONE);
  await tab.tap([320, 180]);
  const [picture, button] = await Promise.all(
    ["#display", "#escape"].map((id) => tab.page.locator(id).boundingBox()),
  );
  assert.ok(picture.x + picture.width <= button.x && button.height >= 48);
  await tab.press("escape");
  await tab.tap([238, 193]);
  assert.equal(await tab.screen(), "options");
  const options = () => tab.page.evaluate(() => localStorage["zombie-smash/options"]);
  const before = await options();
  await tab.tap([230, 50]);
  assert.notEqual(await options(), before);
  await tab.tap([320, 352], [402, 82]);
  assert.equal(await tab.screen(), "play");
});

test("a finger buys in the campaign's shop, and leaves it", async () => {
  const tab = await continueAt("shop", "zombies", 9000);
  const before = await tab.player();
  await tab.tap([126, 88]);
  assert.ok((await tab.player()).dna < before.dna);
  await tab.tap([574, 336]);
  assert.equal((await tab.report()).level, 2);
  assert.equal(await tab.screen(), "play");
});

test("a finger reads, buys, sprouts and grows a seed, and starts the next wave", async () => {
  const tab = await continueAt("shop", "garden", 3000);
  const [seed, before] = [[60, 250], await tab.state()];
  await tab.hold(0.8, seed);
  await tab.drag(0.2, [seed, [60, 280]]);
  await tab.seconds(0.4);
  assert.deepEqual(await tab.state(), before);
  await tab.tap(seed, [570, 345], [512, 287]);
  const sprouted = await tab.state();
  assert.ok(sprouted.plants.length > before.plants.length && sprouted.sun < before.sun);
  const grow = [600, 209];
  await tab.tap(grow);
  const tapped = await tab.state();
  await tab.hold(1.6, grow);
  const held = await tab.state();
  assert.ok(sprouted.sun > tapped.sun && tapped.sun - held.sun > 2 * (sprouted.sun - tapped.sun));
  await tab.tap([570, 345]);
  assert.equal(await tab.screen(), "play");
});

test("a finger rerolls Horde's cards and takes one, and then dashes and fires", async () => {
  const tab = await continueAt("mutation", "horde", 1500);
  const dealt = (await tab.player()).offer;
  await tab.tap([612, 182]);
  const { offer } = await tab.player();
  assert.notDeepEqual(offer, dealt);
  await tab.tap([320, 182]);
  const before = await tab.player();
  assert.deepEqual(before.mutations, [offer[1]]);
  await tab.tap([608, 250]);
  const dashed = await tab.player();
  assert.ok(Math.hypot(dashed.x - before.x, dashed.y - before.y) > 0.5);
  await tab.hold(0.6, [500, 250]);
  assert.notEqual((await tab.player()).ammo, dashed.ammo);
});

test("a finger chooses a level of MalwareTypes, builds, and starts the wave", async () => {
  const tab = await open("", SMALL_PHONE);
  await tab.tap([110, 250], [320, 30], [320, 192], [120, 110]);
  const before = await tab.state();
  await tab.tap([320, 340], [300, 150]);
  assert.ok((await tab.state()).disk < before.disk);
  await tab.tap([320, 340], [608, 250]);
  await tab.until(({ state }) => state.malware.length > 0, 3);
});

test("a top score is named on the phone's keyboard, and a finger leaves the results", async () => {
  const tab = await open("bugs --seed 1", SMALL_PHONE);
  await tab.until(aBug).then((bug) => tab.tap([bug.x, bug.y]));
  await tab.until(({ screen }) => screen === "name");
  await tab.seconds(1);
  await tab.press("keyboard");
  await tab.devtools.send("Input.insertText", { text: "Zoë" });
  await tab.frames(2);
  await tab.tap([320, 300]);
  assert.equal(await tab.screen(), "results");
  const saves = await tab.page.evaluate(() => Object.values(localStorage));
  assert.ok(saves.some((save) => Buffer.from(save, "base64").includes("Zoë")));
  await tab.seconds(1);
  await tab.tap([320, 310]);
  assert.equal(await tab.screen(), "title");
});

test("touch controls go when a real key is pressed", async () => {
  const tab = await open("pebbles --seed 1", SMALL_PHONE);
  await tab.tap([320, 180]);
  assert.ok(await tab.page.locator("#escape").isVisible());
  await tab.tapKey("KeyW");
  assert.ok(await tab.page.locator("#escape").isHidden());
});
