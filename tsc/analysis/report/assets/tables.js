// Tables that sort, that fold into cards on a narrow screen, and whose signals link to the map.

function startTable(table) {
  const [titles, body] = [[...table.tHead.rows[0].cells], table.tBodies[0]];
  const isNumber = titles.map((title) => title.classList.contains("number"));
  for (const row of body.rows) {
    [...row.cells].forEach((cell, at) => {
      cell.dataset.title = titles[at].textContent;
      cell.classList.toggle("leading", at < Math.min(3, isNumber.indexOf(true)));
    });
  }
  if (body.rows.length < 2 || !isNumber.includes(true)) return table.classList.add("unsorted");

  const original = [...body.rows];
  titles.forEach((title, at) => {
    const text = (row) => row.cells[at].textContent.trim();
    const number = (row) => parseFloat(text(row).replace("<", ""));
    // The first click puts the largest numbers on top, the second reverses that, and the third undoes it.
    const orders = isNumber[at] ? ["descending", "ascending"] : ["ascending", "descending"];
    function sort() {
      const order = orders[orders.indexOf(title.ariaSort) + 1] ?? null;
      for (const other of titles) other.ariaSort = other === title ? order : null;
      const sign = order === "ascending" ? 1 : -1;
      const compare = isNumber[at]
        ? (a, b) => isNaN(number(a)) - isNaN(number(b)) || sign * (number(a) - number(b))
        : (a, b) => sign * text(a).localeCompare(text(b), "en", { numeric: true });
      body.append(...(order ? original.toSorted(compare) : original));
    }
    title.tabIndex = 0;
    title.addEventListener("click", sort);
    title.addEventListener("keydown", (event) => event.key === "Enter" && sort());
  });
}

/** Ring the signal on the map, and turn the case's timeline, coordination diagram and replay to it. */
function linkToMap(section, data) {
  const map = section.querySelector("[data-marks]");
  if (!map) return;
  const marks = JSON.parse(map.dataset.marks);
  let chosen = null;

  function ring() {
    const layout = marks.length > 1 && matchMedia(map.querySelector("source").media).matches ? marks[1] : marks[0];
    map.querySelectorAll(".ring").forEach((old) => old.remove());
    for (const [left, top] of chosen === null ? [] : (layout[chosen] ?? [])) {
      const mark = Object.assign(document.createElement("i"), { className: "ring" });
      Object.assign(mark.style, { left: `${left}%`, top: `${top}%` });
      map.append(mark);
    }
  }

  for (const link of section.querySelectorAll("a.place")) {
    link.href = `#${map.closest(".topic").id}`;
    link.addEventListener("click", () => {
      chosen = data.signals.findIndex(({ id }) => id === link.dataset.signal);
      for (const choice of chosen < 0 ? [] : section.querySelectorAll("select.signal, select.place")) {
        choice.value = chosen;
        choice.dispatchEvent(new Event("change"));
      }
      ring();
    });
  }
  addEventListener("resize", ring);
}
