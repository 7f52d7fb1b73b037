// Bring each scenario's tables and players to life.

async function startCase(script) {
  const data = JSON.parse(script.textContent);
  for (const run of data.runs) {
    run.lights = new LightLog(data.states, await unpackColumns(run.lights));
    run.positions &&= await unpackColumns(run.positions);
  }
  const section = script.closest(".case");
  for (const root of section.querySelectorAll(".timeline")) startTimeline(root, data);
  for (const root of section.querySelectorAll(".replay")) startReplay(root, data);
  for (const root of section.querySelectorAll(".coordination")) startCoordination(root, data);
  linkToMap(section, data);
}

// Paper cannot unfold anything.
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((part) => (part.open = true)));

document.querySelectorAll("table").forEach(startTable);
await Promise.all([...document.querySelectorAll("script.recording")].map(startCase));
document.body.dataset.ready = "yes";
