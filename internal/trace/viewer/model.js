// The run, as package trace describes it. A moment is a count of frames that have run.

const $ = (selector, within = document) => within.querySelector(selector);
const clamp = (x, least, most) => Math.max(least, Math.min(x, most));
const count = n => n.toLocaleString("en");
const plural = (n, thing) => `${count(n)} ${thing}${n === 1 ? "" : "s"}`;

// element makes an element that holds text or other elements, and never markup.
function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

async function unpack(script) {
  const packed = atob(script.textContent), bytes = new Uint8Array(packed.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = packed.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// indexAt returns the index of the last item that begins at a moment or before it, or -1.
function indexAt(items, moment) {
  let low = 0, high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].from <= moment) low = middle + 1; else high = middle;
  }
  return low - 1;
}
const itemAt = (items, moment) => items[indexAt(items, moment)];

function readTrack({every, samples}) {
  let latest;
  return {every, samples: samples.map(([from, to, value = latest]) => ({from, to, value: latest = value}))};
}

const parts = await Promise.all([...document.querySelectorAll('script[type="application/gzip"]')].map(unpack));
const run = {failedAt: [], script: [], stickPaths: [], steps: [], ...parts.pop()};
const [pictures, texts, sounds, calls] = parts.map(readTrack);

const buttons = [
  {name: "up", sign: "↑", mask: 0x10}, {name: "down", sign: "↓", mask: 0x40},
  {name: "left", sign: "←", mask: 0x80}, {name: "right", sign: "→", mask: 0x20},
  {name: "cross", sign: "×", mask: 0x4000, color: "#7fa8ff"}, {name: "circle", sign: "○", mask: 0x2000, color: "#ff8f7a"},
  {name: "square", sign: "□", mask: 0x8000, color: "#f29ad8"}, {name: "triangle", sign: "△", mask: 0x1000, color: "#5fdcc0"},
  {name: "l", mask: 0x100}, {name: "r", mask: 0x200}, {name: "start", mask: 0x8}, {name: "select", mask: 0x1},
].map(button => ({sign: "", color: "#b9c6de", ...button}));
const buttonsOf = mask => buttons.filter(button => mask & button.mask);

// readInput returns the spans of frames with the same input, and the commands of the system
// between them, such as "pause".
function readInput() {
  const inputs = [], changes = [];
  let moment = 0, nub = [128, 128];
  const add = (frames, down) => {
    if (frames > 0) inputs.push({from: moment + 1, to: moment += frames, down, nub});
  };
  for (const {text, frames, down = 0, tapped} of run.script) {
    const [command, ...operands] = text.split(" ");
    if (tapped) {
      add(frames - 1, down | tapped);
      add(1, down);
    } else if (frames) {
      add(frames, down);
    } else if (command === "nub") {
      nub = operands.map(Number);
    } else if (["pause", "resume", "restart", "memstick"].includes(command)) {
      changes.push({from: moment, to: moment, text});
      if (command === "restart") nub = [128, 128];
    }
  }
  return {inputs, changes};
}
const {inputs, changes} = readInput();

// A step lasts until the next begins, and its result is seen at its end.
const steps = run.steps.map((step, i) => {
  const to = Math.min(run.steps[i + 1]?.frame ?? run.frames, run.frames);
  return {...run.places[step.place], call: step.call, from: Math.min(step.frame + 1, to), to};
});

const failures = run.failedAt.length > 0 || !run.failed ? [...new Set(run.failedAt)] : [run.frames];
const isUnfinished = moment => run.unfinished && moment === run.frames;

// screenAt returns what could be read at exactly this moment, if that was kept.
function screenAt(moment) {
  const sample = itemAt(texts.samples, moment);
  return sample?.to >= moment ? sample.value : undefined;
}
