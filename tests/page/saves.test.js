// Saves in the browser's storage, and files that go in and out of the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Tab, native, newProfile, scratch } from "./harness.js";

const RUN = "zombie-smash/zombies.run";

async function playAndPause(tab, seconds) {
  await tab.holdKey("KeyD", seconds);
  await tab.tapKey("Escape");
  return tab.report();
}

/** The hash of the campaign in an exported file, as the native program continues it. */
function continueNatively(file) {
  native(`import-saves ${file} --data-dir ${file}.folder`);
  return JSON.parse(native(`sim zombies --data-dir ${file}.folder --ticks 0`)).hash;
}

test("a run survives a reload, and a damaged one gives way to its previous copy", async () => {
  const tab = await Tab.open(await newProfile(), "zombies");
  await tab.holdKey("KeyD", 1);
  const before = await tab.report();
  await tab.reload();
  assert.deepEqual(await tab.report(), { ...before, screen: "pause" });

  await tab.page.evaluate((key) => localStorage.setItem(key, localStorage[key].slice(0, 40)), RUN);
  await tab.reload();
  assert.match(await tab.warnings(), /damaged-1\. Its previous copy is used/);
  assert.ok((await tab.report()).tick > 0);
});

test("saves go from the native program to the page and back", async () => {
  const { hash } = JSON.parse(native("sim zombies --data-dir native --bot --ticks 300"));
  native("export-saves native.saves --data-dir native");
  const profile = await newProfile();
  const home = await Tab.open(profile);
  await home.openFile("native.saves", readFileSync(join(scratch, "native.saves")));
  await home.page.close();
  const tab = await Tab.open(profile, "zombies");
  assert.equal((await tab.report()).hash, hash);
  await tab.tapKey("Escape");
  const later = await playAndPause(tab, 1);
  await tab.exportSaves("page.saves");
  assert.ok(later.hash !== hash && continueNatively("page.saves") === later.hash);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(size, "x".repeat(size));
    } catch {
      // That much did not fit, and half of it may.
    }
  }
}

for (const [trouble, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`where storage is ${trouble} the player is told, and can export the run`, async () => {
    const tab = await Tab.open(await newProfile(), "zombies", { prepare });
    const { hash } = await playAndPause(tab, 1);
    assert.match(await tab.warnings(), new RegExp(`is ${trouble}.*Export saves`));
    await tab.exportSaves(`${trouble}.saves`);
    assert.equal(continueNatively(`${trouble}.saves`), hash);
  });
}

test("a second tab is told, overwrites nothing, and saves once the first has closed", async () => {
  const profile = await newProfile();
  const first = await Tab.open(profile, "zombies");
  const { hash } = await playAndPause(first, 1);
  const second = await Tab.open(profile, "garden");
  await playAndPause(second, 1);
  assert.match(await second.warnings(), /Another tab/);
  assert.ok(!(await second.page.evaluate(() => localStorage["zombie-smash/garden.run"])));
  await first.page.close();
  await second.waitFor(() => (window.runFrames(1, 60), localStorage["zombie-smash/garden.run"]));
  await second.page.close();
  assert.equal((await (await Tab.open(profile, "zombies")).report()).hash, hash);
});

test("items and words are opened with the file picker, and a bad file is refused", async () => {
  const profile = await newProfile();
  const home = await Tab.open(profile);
  const items = [{ id: "a", name: "Straw Hat", rarity: "white", stats: { HP: 1 }, price: 1 }];
  await home.openFile("mine.json", Buffer.from(JSON.stringify(items)));
  await home.openFile("broken.json", Buffer.from("[{"));
  await home.openFile("année 3.txt", Buffer.from("élève\r\nfig\r\npear\r\n"));
  assert.match(await home.warnings(), /^broken.json is not used: [^\n]*$/);
  await home.page.close();
  const garden = await Tab.open(profile, "garden");
  assert.deepEqual((await garden.report()).state.custom_items, ["Straw Hat"]);
  const malware = await Tab.open(profile, "malware --words words/année+3.txt");
  assert.equal((await malware.report()).state.words, 3);
});
