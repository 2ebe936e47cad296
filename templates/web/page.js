// Joins the module to the browser. All that is known of games and their keys is in the module.

const canvas = document.querySelector("canvas");
const buttons = document.querySelectorAll("button");
const address = new URLSearchParams(location.search);
const EXIT = Symbol("exit");
let wasm, inputScript, offered, lastSave;
let isRunning = false;

const bytes = (at, length) => new Uint8Array(wasm.memory.buffer, at >>> 0, length);
const text = (at, length) => new TextDecoder().decode(bytes(at, length));
const offer = (value) => (value == null ? -1 : (offered = new TextEncoder().encode(value)).length);
const keyOf = (button) => Number(button.dataset.key);

/** Storage and pads throw where the user or an enclosing page has turned them off. */
function unlessRefused(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

function say(message) {
  const isError = message.startsWith("error:");
  (isError ? console.error : console.warn)(message);
  if (isError) document.querySelector("#message").textContent ||= message;
}

/** Nothing may call the module again once an exception has passed through it. */
function stop(reason) {
  isRunning = false;
  if (reason !== EXIT) say(`error: ${reason.message}`);
}

const whileRunning = (act) => (event) => {
  try {
    if (isRunning) act(event);
  } catch (reason) {
    stop(reason);
  }
};

const on = (target, types, act) => types.split(" ").forEach((type) => target.addEventListener(type, whileRunning(act)));

const host = {
  take: (at) => bytes(at, offered.length).set(offered),
  option: (...name) => offer(address.get(text(...name))),
  input: () => offer(inputScript),
  exit() {
    throw EXIT;
  },
  random: () => crypto.getRandomValues(new Int32Array(1))[0],
  print: (...result) => console.log(text(...result)),
  say: (...message) => say(text(...message)),
  load: (...name) => offer((lastSave = unlessRefused(() => localStorage.getItem(text(...name))))),
  store: (name, nameLength, ...contents) =>
    unlessRefused(() => {
      const [key, save] = [text(name, nameLength), text(...contents)];
      // A tab with nothing new must not undo the records of another.
      if (save !== lastSave || localStorage.getItem(key) === null) localStorage.setItem(key, save);
      lastSave = save;
      return true;
    }),
  forget: (...name) => localStorage.removeItem(text(...name)),
};

const devices = {
  open_window() {
    isRunning = true;
    watchKeys();
    watchPointer();
    watchButtons();
    new ResizeObserver(whileRunning(resize)).observe(canvas);
    on(document, "visibilitychange", () => document.hidden && wasm.page_hide());
    on(window, "pagehide", () => wasm.page_hide());
    requestAnimationFrame((now) => tick(now, now));
  },
  draw(at, width, height) {
    const pixels = new Uint8ClampedArray(wasm.memory.buffer, at >>> 0, width * height * 4);
    canvas.getContext("2d").putImageData(new ImageData(pixels, width), 0, 0);
  },
  open_sound(rate) {
    sound = { rate, context: null, next: 0 };
    // Browsers allow sound only after a gesture, and differ over which events are one.
    on(window, "keydown pointerdown pointerup touchend", () => {
      sound.context ??= new AudioContext({ sampleRate: rate });
      sound.context.resume();
    });
  },
  read_pad(index, stick, down) {
    const pad = unlessRefused(() => navigator.getGamepads().filter((pad) => pad?.mapping === "standard")[index]);
    if (!pad) return false;
    new Float32Array(wasm.memory.buffer, stick >>> 0, 2).set(pad.axes.slice(0, 2));
    bytes(down, 16).set(pad.buttons.slice(0, 16).map((button) => button.pressed));
    return true;
  },
};

function tick(before, now) {
  const seconds = (now - before) / 1000;
  wasm.page_advance(seconds);
  if (sound) feedSound(seconds);
  for (const button of buttons) button.classList.toggle("idle", !wasm.page_binds(keyOf(button)));
  requestAnimationFrame(whileRunning((later) => tick(now, later)));
}

function resize() {
  const { width, height } = canvas.getBoundingClientRect();
  wasm.page_resize(width, height);
  // Below this, hard-edged pixels would be visibly uneven in size.
  const scale = Math.min(width / canvas.width, height / canvas.height) * devicePixelRatio;
  canvas.classList.toggle("enlarged", scale >= 2);
}

/** How far ahead of the loudspeaker samples are queued, in seconds. It outlasts a few late frames. */
const SOUND_LEAD = 0.07;
let sound;

function feedSound(seconds) {
  const { rate, context } = sound;
  if (context?.state !== "running") {
    // What goes unheard is dropped, or it would all sound at the first gesture.
    wasm.page_samples(Math.min(seconds, 1) * rate);
    return;
  }
  const start = Math.max(sound.next, Math.ceil(context.currentTime * rate));
  const count = Math.floor((context.currentTime + SOUND_LEAD) * rate) - start;
  if (count <= 0) return;
  const at = wasm.page_samples(count) >>> 0;
  const buffer = context.createBuffer(1, count, rate);
  buffer.copyToChannel(Float32Array.from(new Int16Array(wasm.memory.buffer, at, count), (sample) => sample / 32768), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(start / rate);
  sound.next = start + count;
}

function watchKeys() {
  on(window, "keydown keyup", (event) => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (wasm.page_key(offer(`${event.code} ${event.key}`), event.type === "keydown", isShortcut)) event.preventDefault();
  });
  on(window, "blur", () => wasm.page_blur());
}

function watchPointer() {
  on(canvas, "pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  on(canvas, "pointerdown pointermove pointerup", (event) => wasm.page_point(event.offsetX, event.offsetY, event.buttons));
  on(canvas, "pointercancel pointerleave", (event) => {
    // A finger that lifts leaves the pointer where it was, as a mouse would.
    if (event.type === "pointercancel" || event.pointerType !== "touch") wasm.page_point(-1, -1, 0);
  });
  on(window, "contextmenu", (event) => event.preventDefault());
}

function watchButtons() {
  const held = new Map();
  const hold = (finger, button) => {
    const before = held.get(finger);
    if (button === before) return;
    if (button) held.set(finger, button);
    else held.delete(finger);
    for (const changed of [before, button].filter(Boolean)) {
      const isDown = [...held.values()].includes(changed);
      changed.classList.toggle("held", isDown);
      wasm.page_button(keyOf(changed), isDown);
    }
  };
  on(window, "pointerdown", (event) => hold(event.pointerId, event.target.closest?.("button") ?? undefined));
  on(window, "pointerup pointercancel", (event) => hold(event.pointerId));
  on(window, "blur", () => [...held.keys()].forEach((finger) => hold(finger)));
  // A thumb can slide from one direction to another.
  on(window, "pointermove", (event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(".cross button");
    if (under && under.parentNode === held.get(event.pointerId)?.parentNode) hold(event.pointerId, under);
  });
  on(window, "pointerup", (event) => event.pointerType === "touch" && document.body.classList.add("touched"));
}

async function download(name) {
  const response = await fetch(name, { mode: "same-origin" }).catch((reason) => ({ statusText: reason.message }));
  if (!response.ok) throw new Error(`cannot load ${name}: ${response.statusText || response.status}`);
  return response;
}

try {
  document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
  if (location.protocol === "file:") {
    throw new Error("a browser plays this game only from a web server\n  help: in its folder, run `python3 -m http.server`");
  }
  if (address.has("input")) inputScript = await (await download(address.get("input"))).text();
  const module = await (await download(MODULE)).arrayBuffer();
  wasm = (await WebAssembly.instantiate(module, { host, devices })).instance.exports;
  wasm.main();
} catch (reason) {
  stop(reason);
}
