// Unpack what the page embeds, and the little that the players share.

/** Undo `pack` of recordings.py: base64 of zlib of the differences between 32-bit integers. */
async function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const values = new Int32Array(await new Response(stream).arrayBuffer());
  for (let at = 1; at < values.length; at++) values[at] += values[at - 1];
  return values;
}

async function unpackColumns(packed) {
  const entries = Object.entries(packed).map(async ([name, text]) => [name, await unpack(text)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The first index in [low, high) whose value is above `limit`, in rising values. */
function firstAbove(values, limit, low = 0, high = values.length) {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The changes of lights in one episode, sorted by signal and then by time. */
class LightLog {
  constructor(states, columns) {
    this.states = states;
    this.columns = columns;
  }

  rowsOf(signal) {
    return [firstAbove(this.columns.signal, signal - 1), firstAbove(this.columns.signal, signal)];
  }

  stateAt(signal, seconds) {
    const [low, high] = this.rowsOf(signal);
    const row = firstAbove(this.columns.time_ms, seconds * 1000, low, high) - 1;
    return row < low ? "" : this.states[this.columns.state[row]];
  }

  /** Each state of a signal with its start and end, in seconds. */
  *spells(signal, endSeconds) {
    const [low, high] = this.rowsOf(signal);
    const { time_ms, state } = this.columns;
    for (let row = low; row < high; row++) {
      yield [this.states[state[row]], time_ms[row] / 1000, row + 1 < high ? time_ms[row + 1] / 1000 : endSeconds];
    }
  }
}

function clock(seconds) {
  const whole = Math.floor(seconds);
  const two = (number) => String(number).padStart(2, "0");
  return `${Math.floor(whole / 3600)}:${two(Math.floor(whole / 60) % 60)}:${two(whole % 60)}`;
}

/** Size a canvas to its box, and give a cleared context that draws in CSS pixels. */
function freshContext(canvas) {
  const ratio = Math.max(2, devicePixelRatio); // sharp in print too
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  context.font = `12px ${getComputedStyle(canvas).fontFamily}`;
  return context;
}

const AXIS_PX = 22;
const TICKS_S = [10, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21600, 86400];

/** Grid lines down to `bottom`, with times of day below them. */
function drawTimeAxis(context, from, span, left, right, bottom) {
  const tick = TICKS_S.find((step) => (step / span) * (right - left) > 70) ?? span;
  context.textAlign = "center";
  for (let seconds = Math.ceil(from / tick) * tick; seconds <= from + span; seconds += tick) {
    const [x, half] = [left + ((seconds - from) / span) * (right - left), context.measureText(clock(seconds)).width / 2];
    context.fillStyle = "#e3e7eb";
    context.fillRect(x - 0.5, 0, 1, bottom + 3);
    context.fillStyle = "#5b6672";
    context.fillText(clock(seconds), Math.min(Math.max(x, half), context.canvas.clientWidth - half), bottom + 16);
  }
}

/** Call `changed` when a pane's controller is chosen, and keep the swatch beside it in step. */
function watchController(pane, runs, changed) {
  const select = pane.querySelector("select");
  const paint = () => (pane.querySelector(".swatch").style.background = runs[select.value].colour);
  select.addEventListener("change", () => (paint(), changed()));
  paint();
  return () => runs[select.value];
}
