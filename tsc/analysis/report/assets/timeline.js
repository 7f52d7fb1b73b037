// The lights of one signal over time, one row for each movement.

const BAR_PX = 19;
const NAME_PX = 15; // on a narrow screen, the name has a line of its own above the bar
const NARROW_PX = 560;
const SHARE_PX = 80;
const LONGEST_CLEARANCE_S = 8; // a longer red after yellow is a wait for the next stage

/** One row's looks, each with its start and end. All-red lasts from the end of yellow until the next green begins. */
function rowSpells(spells, links, { looks, all_red }) {
  const greens = looks.filter(({ green }) => green).map(({ letter }) => letter).reverse(); // the better one last
  const opens = (at) =>
    [...spells[at][0]].some((letter, link) => greens.indexOf(letter) > greens.indexOf(spells[at - 1][0][link]));
  const joined = [];
  let clearedAt = -Infinity;
  spells.forEach(([state, since, until], at) => {
    let look = looks.find((look) => links.some((link) => state[link] === look.letter));
    const last = joined.at(-1);
    if (last?.look?.letter === "y" && ["r", "s"].includes(look?.letter)) {
      let next = at;
      while (next < spells.length && spells[next][1] <= since + LONGEST_CLEARANCE_S && !opens(next)) next++;
      if (spells[next]?.[1] <= since + LONGEST_CLEARANCE_S) clearedAt = spells[next][1];
    }
    if (since < clearedAt) look = all_red;
    if (last && last.look === look) last.until = until;
    else joined.push({ look, since, until });
  });
  return joined.filter(({ look }) => look);
}

function startTimeline(root, data) {
  const [signalChoice, spanChoice, start] = [".signal", ".span", ".start"].map((name) => root.querySelector(name));
  const panes = [...root.querySelectorAll(".pane")].map((pane) => ({
    canvas: pane.querySelector("canvas"),
    run: watchController(pane, data.runs, draw),
  }));
  const lengthOf = ({ since, until }) => Math.round((until - since) * 10) / 10;

  function draw() {
    const whole = data.lights_end_s - data.begin_s;
    const span = Math.min(Number(spanChoice.value) || whole, whole);
    start.max = Math.ceil(whole - span);
    start.disabled = span === whole;
    for (const { canvas, run } of panes) drawPane(canvas, run(), data.begin_s + Number(start.value), span);
  }

  function drawPane(canvas, run, from, span) {
    const signal = Number(signalChoice.value);
    const { groups } = data.signals[signal];
    const isNarrow = canvas.clientWidth < NARROW_PX;
    const rowPx = BAR_PX + NAME_PX * isNarrow;
    canvas.style.height = `${groups.length * rowPx + AXIS_PX}px`;
    const context = freshContext(canvas);
    const widest = Math.max(...groups.map(([name]) => context.measureText(name).width));
    const left = isNarrow ? 0 : Math.min(widest + 12, canvas.clientWidth * 0.35);
    const right = canvas.clientWidth - SHARE_PX * !isNarrow;
    const x = (seconds) => left + Math.min(1, Math.max(0, (seconds - from) / span)) * (right - left);
    drawTimeAxis(context, from, span, left, right, groups.length * rowPx);

    const end = Math.min(run.end_s, data.lights_end_s);
    const to = Math.min(end, from + span);
    const spells = [...run.lights.spells(signal, end)];
    const rows = groups.map(([, links]) =>
      rowSpells(spells, links, data).filter(({ since, until }) => until > from && since < to),
    );
    context.textBaseline = "middle";
    const write = (text, align, colour, ...place) => {
      Object.assign(context, { textAlign: align, fillStyle: colour });
      context.fillText(text, ...place);
    };
    const told = groups.map(([name], row) => {
      const middle = (row + 1) * rowPx - BAR_PX / 2;
      let greenSeconds = 0;
      for (const spell of rows[row]) {
        const { look, since, until } = spell;
        if (look.green) greenSeconds += Math.min(until, to) - Math.max(since, from);
        const [width, height, centre] = [x(until) - x(since), look.height * BAR_PX, (x(since) + x(until)) / 2];
        context.fillStyle = look.colour;
        context.fillRect(x(since), middle - height / 2, width + 0.3, height);
        const [label, isThin] = [String(lengthOf(spell)), look.height < 0.5];
        const needed = context.measureText(label).width;
        if (needed + 14 * isThin > width) continue;
        context.fillStyle = "#fff";
        if (isThin) context.fillRect(centre - needed / 2 - 3, middle - 6, needed + 6, 12);
        write(label, "center", look === data.all_red || look.letter === "G" ? "#fff" : "#1d2733", centre, middle + 0.5);
      }
      const share = to > from ? `${Math.round((100 * greenSeconds) / (to - from))}% green` : "";
      const line = isNarrow ? row * rowPx + NAME_PX / 2 + 2 : middle;
      write(name, "left", "#1d2733", 0, line, (isNarrow ? right - SHARE_PX : left) - 8);
      write(share, "right", "#5b6672", canvas.clientWidth, line);
      const lengths = rows[row].slice(0, 12).map((spell) => `${spell.look.name} ${lengthOf(spell)} s`);
      return `${name}: ${share}. ${lengths.join(", ")}.`;
    });
    canvas.ariaLabel = told.join("\n");
    canvas.onpointermove = ({ offsetX, offsetY }) => {
      const spell = rows[Math.floor(offsetY / rowPx)]?.find(({ since, until }) => x(since) <= offsetX && offsetX < x(until));
      canvas.title = spell ? `${spell.look.name}: ${lengthOf(spell)} s, from ${clock(spell.since)}` : "";
    };
  }

  if (root.clientWidth < NARROW_PX) spanChoice.value = 60;
  for (const control of [signalChoice, spanChoice]) control.addEventListener("change", draw);
  start.addEventListener("input", draw);
  addEventListener("resize", draw);
  draw(); // which sets how far the slider goes
  start.value = data.opening_s - data.begin_s;
  draw();
}
