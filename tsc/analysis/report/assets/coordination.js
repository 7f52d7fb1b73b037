// The Purdue coordination diagram of one phase: a dot for each arrival, by time of day and time in the cycle.

function startCoordination(root, data) {
  const [signalChoice, phaseChoice] = [".signal", ".phase"].map((name) => root.querySelector(name));
  const panes = [...root.querySelectorAll(".pane")].map((pane) => ({
    canvas: pane.querySelector("canvas"),
    counts: pane.querySelector(".counts"),
    run: watchController(pane, data.runs, draw),
  }));
  const colourOf = (letter) => data.looks.find((look) => look.letter === letter).colour;
  const diagramsOf = (run) => run.diagrams.filter(({ signal }) => signal === data.signals[signalChoice.value].id);

  function listPhases() {
    const diagrams = diagramsOf(panes[0].run());
    const most = Math.max(...diagrams.map(({ arrivals }) => arrivals));
    phaseChoice.replaceChildren(...diagrams.map(({ name }) => new Option(name)));
    phaseChoice.selectedIndex = diagrams.findIndex(({ arrivals }) => arrivals === most);
    draw();
  }

  async function draw() {
    const chosen = panes.map(({ run }) => diagramsOf(run()).find(({ name }) => name === phaseChoice.value));
    const shown = await Promise.all(chosen.map((diagram) => diagram && unpackColumns(diagram.times)));
    const cycles = shown.flatMap((times) => [...(times?.starts ?? [])].map((start, at, all) => start - (all[at - 1] ?? start)));
    const longest = cycles.reduce((most, cycle) => Math.max(most, cycle), 100);
    panes.forEach((pane, at) => drawPane(pane, shown[at], longest / 10));
  }

  function drawPane({ canvas, counts }, times, longest) {
    const context = freshContext(canvas);
    counts.textContent = times ? "No whole cycle" : "No advance loop";
    if (!(times?.starts.length > 1)) return;
    const { starts, greens, yellows, arrivals } = times;
    const [left, right, top, bottom] = [40, canvas.clientWidth - 24, 8, canvas.clientHeight - AXIS_PX];
    const span = data.events_end_s - data.begin_s;
    const x = (tenths) => left + ((tenths / 10 - data.begin_s) / span) * (right - left);
    const y = (tenths) => bottom - (tenths / 10 / longest) * (bottom - top);
    drawTimeAxis(context, data.begin_s, span, left, right, bottom);
    const step = TICKS_S.find((step) => (step / longest) * (bottom - top) > 28) ?? longest;
    Object.assign(context, { textAlign: "right", textBaseline: "middle" });
    for (let seconds = 0; seconds <= longest; seconds += step) context.fillText(`${seconds} s`, left - 5, y(seconds * 10));

    greens.forEach((green, at) => {
      const [start, end] = [starts[at], starts[at + 1]];
      context.fillStyle = "#d9efe6";
      context.fillRect(x(start), y(yellows[at] - start), x(end) - x(start), y(green - start) - y(yellows[at] - start));
      for (const [letter, time] of [["G", green], ["y", yellows[at]], ["r", end]]) {
        context.fillStyle = colourOf(letter);
        context.fillRect(x(start), y(time - start) - 1, x(end) - x(start), 2);
      }
    });
    context.fillStyle = "#1d2733";
    let onGreen = 0;
    for (const time of arrivals) {
      const at = firstAbove(starts, time) - 1;
      onGreen += greens[at] <= time && time < yellows[at];
      context.fillRect(x(time) - 1, y(time - starts[at]) - 1, 2, 2);
    }
    counts.textContent = `${onGreen} of ${arrivals.length} arrivals shown are on green`;
  }

  signalChoice.addEventListener("change", listPhases);
  phaseChoice.addEventListener("change", draw);
  addEventListener("resize", draw);
  listPhases();
}
