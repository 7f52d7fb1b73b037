// Vehicles and lights on the map. The panes share one clock and one view.

const LANE_M = 3.2;
const CAR_M = [4.6, 1.9];
const SIGNAL_VIEW_M = 160; // the height of the view
const STANDING_DM_S = 1;
const [PEDESTRIAN, IN_NEXT_FRAME] = [1, 2]; // bits of the flags column
const INK = { road: "#ffffff", kerb: "#c3cad1", path: "#dde2e6" };

/** Positions are stored traveller by traveller; drawing needs them frame by frame. */
function rowsByFrame(frames, count) {
  const first = new Int32Array(count + 1);
  for (const frame of frames) first[frame + 1]++;
  for (let frame = 0; frame < count; frame++) first[frame + 1] += first[frame];
  const [rows, next] = [new Int32Array(frames.length), first.slice()];
  frames.forEach((frame, row) => (rows[next[frame]++] = row));
  return (frame) => rows.subarray(first[frame], first[frame + 1]);
}

function pathOf(lines) {
  const path = new Path2D();
  for (const line of lines) line.forEach(([x, y], at) => (at ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

function stroke(context, path, colour, width) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
}

/** Each movement's way through its junction, bent round the turn, and the bar across its stop line. */
function drawnMovements(signal) {
  return signal.movements.map(({ link, path, heading, on_foot }) => {
    const [[x, y], [endX, endY], [alongX, alongY]] = [path[0], path.at(-1), heading];
    const ahead = Math.max(0, (endX - x) * alongX + (endY - y) * alongY) * 0.85;
    const way = pathOf([[[x, y]]]);
    way.quadraticCurveTo(x + alongX * ahead, y + alongY * ahead, endX, endY);
    const across = (side) => [x + alongX * 0.5 - alongY * side, y + alongY * 0.5 + alongX * side];
    return { link, way, bar: on_foot ? null : pathOf([[across(-1.4), across(1.4)]]) };
  });
}

function startReplay(root, data) {
  const { colours, times_s: times } = data.replay;
  const [play, scrub, speed, place, time] = [".play", ".scrub", ".speed", ".place", ".time"].map((name) =>
    root.querySelector(name),
  );
  const panes = [...root.querySelectorAll(".pane")].map((pane) => ({
    canvas: pane.querySelector("canvas"),
    counts: pane.querySelector(".counts"),
    run: watchController(pane, data.runs, draw),
  }));
  for (const run of data.runs) run.rowsAt = run.positions && rowsByFrame(run.positions.frame, times.length);
  const movements = data.signals.map(drawnMovements);
  const roads = pathOf(data.replay.roads);
  for (const { way, bar } of movements.flat()) if (bar) roads.addPath(way);
  const footways = pathOf(data.replay.footways);
  const view = { x: 0, y: 0, metres: 1 }; // its middle, and its width
  const looksByRank = data.looks.toReversed(); // a lane's bar shows the best light of its movements
  let now = Number(scrub.value);
  let playing = null;

  function goTo() {
    const signal = data.signals[place.value];
    const [left, bottom, right, top] = data.replay.bounds;
    const aspect = panes[0].canvas.clientWidth / panes[0].canvas.clientHeight;
    const whole = 1.08 * Math.max(right - left, (top - bottom) * aspect, 1);
    if (signal) Object.assign(view, { x: signal.x, y: signal.y, metres: SIGNAL_VIEW_M * aspect });
    else Object.assign(view, { x: (left + right) / 2, y: (bottom + top) / 2, metres: whole });
    draw();
  }

  function draw() {
    time.textContent = clock(now);
    scrub.value = now;
    for (const pane of panes) drawPane(pane);
  }

  function drawPane({ canvas, counts, run }) {
    const context = freshContext(canvas);
    const pixel = view.metres / canvas.clientWidth; // in metres
    const reach = Math.hypot(canvas.clientWidth, canvas.clientHeight) * pixel * 0.5 + 60;
    const inView = (x, y) => Math.abs(x - view.x) < reach && Math.abs(y - view.y) < reach;
    context.save();
    context.translate(canvas.clientWidth / 2, canvas.clientHeight / 2);
    context.scale(1 / pixel, -1 / pixel);
    context.translate(-view.x, -view.y);
    context.lineCap = context.lineJoin = "round";
    stroke(context, footways, INK.path, Math.max(2, pixel));
    stroke(context, roads, INK.kerb, Math.max(LANE_M, pixel) + 2 * pixel);
    stroke(context, roads, INK.road, Math.max(LANE_M, pixel) + 0.2);
    context.lineCap = "butt";
    data.signals.forEach(({ x, y }, signal) => {
      if (!inView(x, y) || now > data.lights_end_s) return;
      drawLights(context, signal, run().lights.stateAt(signal, now), pixel);
    });
    const [vehicles, standing] = drawTravellers(context, run(), pixel, inView);
    context.restore();
    drawScale(context, canvas, pixel);
    counts.textContent = now > run().end_s ? "The episode has ended" : `${vehicles} in the network, ${standing} standing`;
  }

  // A way that is open is drawn through the junction, dashed at yellow, so the lights can be read without their colours.
  // A crossing has no stop line, so it is drawn at red too, dotted.
  function drawLights(context, signal, state, pixel) {
    for (const look of looksByRank) {
      for (const { link, way, bar } of movements[signal]) {
        if (state[link] !== look.letter) continue;
        const isRed = "rs".includes(look.letter);
        context.setLineDash(look.green ? [] : isRed ? [0.5, 0.5] : [1, 1.5]);
        if (!isRed || !bar) stroke(context, way, look.colour, bar ? Math.max(0.45, pixel) : Math.max(1.2, 2 * pixel));
        context.setLineDash([]);
        if (bar) stroke(context, bar, look.colour, Math.max(1.1, 3 * pixel));
      }
    }
  }

  function drawTravellers(context, { positions, rowsAt }, pixel, inView) {
    const frame = Math.max(0, firstAbove(times, now) - 1);
    const share = frame + 1 < times.length ? (now - times[frame]) / (times[frame + 1] - times[frame]) : 0;
    const { x_dm, y_dm, angle_deg, speed_dm_s, flags } = positions;
    const [length, width] = [Math.max(CAR_M[0], 4 * pixel), Math.max(CAR_M[1], 3 * pixel)];
    const shapes = { moving: new Path2D(), standing: new Path2D(), pedestrian: new Path2D() };
    let [vehicles, standing] = [0, 0];
    for (const row of rowsAt(frame)) {
      const next = flags[row] & IN_NEXT_FRAME ? row + 1 : row;
      const [x, y] = [x_dm, y_dm].map((values) => (values[row] + (values[next] - values[row]) * share) / 10);
      const kind = flags[row] & PEDESTRIAN ? "pedestrian" : speed_dm_s[row] < STANDING_DM_S ? "standing" : "moving";
      vehicles += kind !== "pedestrian";
      standing += kind === "standing";
      if (!inView(x, y)) continue;
      if (kind === "pedestrian") {
        shapes.pedestrian.moveTo(x, y);
        shapes.pedestrian.arc(x, y, Math.max(0.7, 1.5 * pixel), 0, 2 * Math.PI);
        continue;
      }
      // SUMO gives the middle of the front bumper, and degrees clockwise from north.
      const turned = ((angle_deg[next] - angle_deg[row] + 540) % 360) - 180;
      const angle = ((angle_deg[row] + turned * share) * Math.PI) / 180;
      shapes[kind].moveTo(x, y);
      shapes[kind].lineTo(x - length * Math.sin(angle), y - length * Math.cos(angle));
    }
    for (const kind of ["moving", "standing"]) stroke(context, shapes[kind], colours[kind], width);
    context.fillStyle = colours.pedestrian;
    context.fill(shapes.pedestrian);
    return [vehicles, standing];
  }

  function drawScale(context, canvas, pixel) {
    const power = 10 ** Math.floor(Math.log10(90 * pixel));
    const metres = power * [5, 2, 1].find((step) => step * power <= 90 * pixel);
    context.fillStyle = "#5b6672";
    context.fillRect(12, canvas.clientHeight - 12, metres / pixel, 2);
    context.fillText(`${metres} m`, 12, canvas.clientHeight - 18);
  }

  function setPlaying(on) {
    cancelAnimationFrame(playing);
    playing = null;
    play.textContent = on ? "Pause" : "Play";
    if (!on) return;
    if (now >= times.at(-1)) now = times[0];
    let before = performance.now();
    const step = () => {
      const stamp = performance.now();
      now = Math.min(times.at(-1), now + (Math.min(stamp - before, 250) / 1000) * speed.value);
      before = stamp;
      draw();
      if (now < times.at(-1)) playing = requestAnimationFrame(step);
      else setPlaying(false);
    };
    playing = requestAnimationFrame(step);
  }

  /** Zoom so that the point `right`, `down` pixels from the middle stays where it is. */
  function zoom(factor, right = 0, down = 0) {
    const metres = Math.min(200000, Math.max(25, view.metres / factor));
    const shift = (view.metres - metres) / panes[0].canvas.clientWidth;
    Object.assign(view, { x: view.x + right * shift, y: view.y - down * shift, metres });
    draw();
  }

  function pan(right, down) {
    const pixel = view.metres / panes[0].canvas.clientWidth;
    Object.assign(view, { x: view.x - right * pixel, y: view.y + down * pixel });
    draw();
  }

  const keys = {
    ArrowLeft: () => pan(40, 0),
    ArrowRight: () => pan(-40, 0),
    ArrowUp: () => pan(0, 40),
    ArrowDown: () => pan(0, -40),
    "+": () => zoom(1.5),
    "-": () => zoom(1 / 1.5),
    " ": () => setPlaying(playing === null),
  };
  for (const { canvas } of panes) {
    let held = null;
    canvas.addEventListener("pointerdown", (event) => (canvas.setPointerCapture(event.pointerId), (held = event)));
    canvas.addEventListener("lostpointercapture", () => (held = null));
    canvas.addEventListener("pointermove", (event) => {
      if (!held) return;
      pan(event.clientX - held.clientX, event.clientY - held.clientY);
      held = event;
    });
    canvas.addEventListener("wheel", (event) => {
      if (document.activeElement !== canvas && !event.ctrlKey) return; // the reader is scrolling past
      event.preventDefault();
      const [right, down] = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
      zoom(1.2 ** -Math.sign(event.deltaY), right, down);
    });
    canvas.addEventListener("keydown", (event) => {
      if (!keys[event.key] || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]();
    });
  }
  play.addEventListener("click", keys[" "]);
  root.querySelector(".zoom-in").addEventListener("click", keys["+"]);
  root.querySelector(".zoom-out").addEventListener("click", keys["-"]);
  scrub.addEventListener("input", () => ((now = Number(scrub.value)), draw()));
  place.addEventListener("change", goTo);
  addEventListener("resize", draw);
  goTo();
}
