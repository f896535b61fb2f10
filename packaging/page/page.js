// The browser's half of the web back end, whose other half is src/platform/web. It passes events
// in, and carries out requests. It knows nothing of any game.
/* global Mixer */

const element = (id) => document.getElementById(id);
const [stage, display, typing] = ["stage", "display", "typing"].map(element);
const on = (target, type, listener) => target.addEventListener(type, listener, { passive: false });
let exports, wasm;

// Messages, which are JSON in both directions.

const bytesAt = (address, length) => new Uint8Array(exports.memory.buffer, address, length);

function fillInbox(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  bytesAt(exports.inbox(bytes.length), bytes.length).set(bytes);
}

// A request may itself cause an event, which has to wait until the module has returned.
const queue = [];

function send(event) {
  if (!exports || !element("message").hidden || queue.push(event) > 1) return;
  for (; queue.length > 0; queue.shift()) {
    fillInbox(queue[0]);
    exports.receive();
  }
}

const input = (device) => send({ device });

function request(address, length) {
  const [name, ...values] = JSON.parse(new TextDecoder().decode(bytesAt(address, length)));
  try {
    fillInbox({ Ok: requests[name](...values) ?? null });
  } catch (error) {
    fillInbox({ Err: error.name === "QuotaExceededError" ? "it is full" : "it is blocked" });
  }
}

const requests = {
  start(title, id) {
    document.title = title;
    claimStorage(id);
  },
  environment: () => ({
    words: decodeURIComponent(location.hash.slice(1)),
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    today: Math.floor(Date.now() / 86_400_000),
  }),
  storageKeys: () => Object.keys(localStorage),
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
  download(name, base64) {
    const href = `data:application/octet-stream;base64,${base64}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
  confirm: (question) => confirm(question),
  rumble(index, magnitude, duration) {
    const effect = { duration, strongMagnitude: magnitude, weakMagnitude: magnitude };
    gamepads()[index]?.vibrationActuator?.playEffect("dual-rumble", effect);
  },
  log: (text) => console.log(text),
  fail: (text) => void Object.assign(element("message"), { textContent: text, hidden: false }),
  show,
};

// One tab at a time may save. Where a browser has no locks, it is the first that does.
async function claimStorage(id) {
  const start = (holdsLock) => send({ start: { holdsLock } });
  const forever = new Promise(() => {});
  try {
    await navigator.locks.request(id, { ifAvailable: true }, (lock) => {
      start(Boolean(lock));
      return lock && forever;
    });
    // The pause lets the last writes of the tab that has closed arrive.
    navigator.locks.request(id, () => (setTimeout(send, 500, { lock: true }), forever));
  } catch {
    await Promise.resolve();
    start(true);
    on(window, "storage", ({ key }) => key?.startsWith(`${id}/`) && send({ lock: false }));
  }
}

// The picture. It is enlarged by a whole number with hard edges, and the rest of the way smoothly,
// which keeps pixels sharp and even at any size.

const framebuffer = document.createElement("canvas");
let view = {};

function present(address, width, height) {
  if (framebuffer.width !== width) resize(Object.assign(framebuffer, { width, height }));
  const pixels = new Uint8ClampedArray(exports.memory.buffer, address, width * height * 4);
  framebuffer.getContext("2d").putImageData(new ImageData(pixels, width), 0, 0);
  repaint();
}

function repaint() {
  const context = display.getContext("2d", { alpha: false });
  context.imageSmoothingEnabled = false;
  context.drawImage(framebuffer, 0, 0, display.width, display.height);
}

function resize() {
  // A phone's keyboard takes its room from the visual viewport.
  const { height } = visualViewport;
  const width = visualViewport.width - parseFloat(getComputedStyle(stage).paddingRight);
  let scale = Math.min(width / framebuffer.width, height / framebuffer.height) * devicePixelRatio;
  if (view.integerScale && scale > 1) scale = Math.floor(scale);
  for (const side of ["width", "height"]) {
    display[side] = framebuffer[side] * Math.min(Math.max(Math.round(scale), 1), 4);
    display.style[side] = `${(framebuffer[side] * scale) / devicePixelRatio}px`;
  }
  stage.style.height = `${height}px`;
  repaint();
}

function show(next) {
  const last = view;
  view = next;
  document.body.classList.toggle("touch", view.isTouch);
  stage.style.cursor = view.hidesPointer ? "none" : "";
  Object.assign(element("escape"), { textContent: view.escape, hidden: !view.escape });
  element("keyboard").hidden = !view.wantsText;
  element("files").hidden = !view.offersFiles;
  element("fullscreen").hidden = !view.offersFiles || !document.fullscreenEnabled;
  if (view.wantsText !== last.wantsText) typing[view.wantsText ? "focus" : "blur"]();
  if (view.integerScale !== last.integerScale) resize();
  if (view.fullscreen !== last.fullscreen) setFullscreen(view.fullscreen);
}

function setFullscreen(wanted) {
  if (!wanted) return document.fullscreenElement && document.exitFullscreen();
  document.documentElement.requestFullscreen?.().catch(() => send({ fullscreen: false }));
}

on(visualViewport, "resize", resize);
on(document, "fullscreenchange", () => send({ fullscreen: Boolean(document.fullscreenElement) }));
on(element("fullscreen"), "click", () => setFullscreen(!document.fullscreenElement));

// Sound. A browser allows none until the player has pressed something.

let audio, toMixer;

async function startSound() {
  if (audio) return audio.state === "running" || audio.resume();
  audio = new AudioContext();
  let node;
  if (audio.audioWorklet) {
    const source = encodeURIComponent(element("worklet").textContent);
    await audio.audioWorklet.addModule(`data:text/javascript,${source}`);
    node = new AudioWorkletNode(audio, "mixer", { outputChannelCount: [2], processorOptions: wasm });
    toMixer = (bytes) => node.port.postMessage(bytes, [bytes.buffer]);
  } else {
    // A page that came by plain HTTP is given no audio thread.
    const mixer = new Mixer(exports, audio.sampleRate);
    node = audio.createScriptProcessor(2048, 0, 2);
    node.onaudioprocess = ({ outputBuffer: out }) =>
      mixer.render(out.getChannelData(0), out.getChannelData(1));
    toMixer = (bytes) => queueMicrotask(() => mixer.handle(bytes));
  }
  node.connect(audio.destination);
}

// Keys and text.

const BROWSERS_KEYS = /^F([124-9]|1\d)$/;
/** The field always holds this, so that a phone's Backspace has something to delete. */
const PADDING = " ";
let typed = (typing.value = PADDING);

function onKey(event) {
  const down = event.type === "keydown";
  if (element("dialog").open || BROWSERS_KEYS.test(event.code)) return;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isCharacter = [...event.key].length === 1;
  // Dead keys and input methods only compose in a text field.
  const isForField = event.target === typing && (isCharacter || event.keyCode === 229);
  if (!isShortcut && !isForField && event.key !== "Dead") event.preventDefault();
  if (down) startSound();
  input({ key: { code: event.code, meaning: event.key, down, onScreen: event.target === typing } });
  if (down && isCharacter && !isShortcut && !isForField) input({ text: event.key });
}

function tapKey(code) {
  for (const down of [true, false]) input({ key: { code, meaning: code, down, onScreen: true } });
}

function onTyping(event) {
  // A phone composes whole words, whose letters cannot wait. Elsewhere it is half of one letter.
  if (event.isComposing && !view.isTouch) return;
  while (!typing.value.startsWith(typed)) {
    typed = [...typed].slice(0, -1).join("");
    tapKey("Backspace");
  }
  input({ text: typing.value.slice(typed.length) });
  if (!event.isComposing) typing.value = PADDING;
  typed = typing.value;
}

on(window, "keydown", onKey);
on(window, "keyup", onKey);
on(typing, "input", onTyping);
on(typing, "compositionend", onTyping);
on(element("escape"), "click", () => tapKey("Escape"));
on(element("keyboard"), "click", () => (typing.blur(), typing.focus()));

// The mouse and fingers.

function onPointer(event) {
  const box = display.getBoundingClientRect();
  const position = [
    ((event.clientX - box.left) / box.width) * framebuffer.width,
    ((event.clientY - box.top) / box.height) * framebuffer.height,
  ];
  if (event.type === "pointerdown") stage.setPointerCapture(event.pointerId);
  if (event.pointerType === "mouse") return input({ mouse: { position, buttons: event.buttons } });
  input({ touch: { id: event.pointerId, position, down: event.buttons !== 0 } });
}

for (const type of ["down", "move", "up", "cancel"]) on(stage, `pointer${type}`, onPointer);
on(window, "pointerup", startSound);
on(stage, "contextmenu", (event) => event.preventDefault());
// A click must not take the focus from the text field.
for (const target of [stage, document.querySelector("nav")]) {
  on(target, "mousedown", (event) => (event.preventDefault(), window.focus()));
}
on(stage, "wheel", (event) => {
  const delta = event.deltaY || event.deltaX;
  if (event.ctrlKey || !delta) return;
  event.preventDefault();
  tapKey(delta < 0 ? "WheelUp" : "WheelDown");
});

// Files.

function openFiles(files) {
  for (const file of files) {
    const { name, size } = file;
    const open = (base64) => send({ open: { name, size, base64 } });
    // The game refuses one this large by its size, and reading it could take all of the memory.
    if (size > 64 << 20) open("");
    else {
      const onload = ({ target }) => open(target.result.split(",")[1] ?? "");
      Object.assign(new FileReader(), { onload }).readAsDataURL(file);
    }
  }
  element("picker").value = "";
}

on(element("files"), "click", () => element("dialog").showModal());
on(element("dialog"), "close", () => document.activeElement.blur());
on(element("open"), "click", () => element("picker").click());
on(element("export"), "click", () => send("exportSaves"));
on(element("picker"), "change", ({ target }) => openFiles(target.files));
on(window, "dragover", (event) => event.preventDefault());
on(window, "drop", (event) => (event.preventDefault(), openFiles(event.dataTransfer.files)));

// The frame loop.

const gamepads = () => [...(navigator.getGamepads?.() ?? [])];

function frame(milliseconds) {
  const pads = gamepads().map(
    (pad) => pad && { buttons: pad.buttons.map((button) => button.pressed), axes: pad.axes },
  );
  send({ frame: { milliseconds, pads, hidden: document.hidden, audible: Boolean(toMixer) } });
}

function animate(milliseconds) {
  requestAnimationFrame(animate);
  frame(milliseconds);
}

// A hidden page gets no more frames and may be closed unwarned, so it pauses and saves at once.
function setFocus(focused) {
  input({ focus: focused });
  frame(performance.now());
}

on(window, "blur", () => setFocus(false));
on(window, "focus", () => setFocus(true));
on(window, "pagehide", () => setFocus(false));
on(window, "hashchange", () => location.reload());
on(document, "visibilitychange", () => {
  setFocus(!document.hidden);
  audio?.[document.hidden ? "suspend" : "resume"]();
});

/** Undoes `as_text` in packaging/web. */
function fromText(text) {
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  for (let [index, length, held, bits] = [0, 0, 0, 0]; index < text.length; index++) {
    held = (held << 7) | (text.charCodeAt(index) & 127);
    if ((bits += 7) >= 8) bytes[length++] = held >> (bits -= 8);
  }
  return bytes;
}

try {
  const packed = new Blob([fromText(element("wasm").textContent.replaceAll("\n", ""))]).stream();
  wasm = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const sound = (address, length) => toMixer(bytesAt(address, length).slice());
  const page = { request, present, sound, now: () => performance.now() };
  ({ exports } = (await WebAssembly.instantiate(wasm, { page })).instance);
  element("message").hidden = true;
  exports.main(0, 0);
  // For the console: the same line that `sim` prints.
  window.report = () => send("report");
  requestAnimationFrame(animate);
  navigator.keyboard?.getLayoutMap().then((keys) => input({ layout: [...keys] }), console.warn);
} catch (error) {
  requests.fail(`This browser cannot run the game. One from 2023 or later can.\n\n${error}`);
}
