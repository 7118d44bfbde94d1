// Lists what is in the outbox, game by game, and takes the player's word on whatever the site has held.

(() => {
  const list = document.getElementById("games");
  const copy = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

  function button(label, act, className = "") {
    return Object.assign(document.createElement("button"), { textContent: label, className, onclick: act });
  }

  // Sends the game again, with that answer to the question of which game it is.
  async function retry(id, answer) {
    const game = Outbox.games.find((each) => each.id === id);
    if (answer && game) await Outbox.keepGame({ ...game, answer, battle: null });
    const said = answer ? { answer, battle: null } : {};
    await Outbox.change((each) => (each.game.id === id ? { ...each, held: null, game: { ...each.game, ...said } } : each));
    Outbox.send();
  }

  // The command stays until the form has been saved under its key.
  function openInForm({ key, fields, held }) {
    const form = document.getElementById("mend");
    form.action = held.location;
    form.elements.once.value = key;
    for (const [name, values] of Object.entries({ ...fields, redraw: ["1"] })) {
      form.append(...values.map((value) => Object.assign(document.createElement("input"), { type: "hidden", name, value })));
    }
    form.submit();
  }

  function listWaysOn(command) {
    const { key, kind, held, game } = command;
    if (held.choices.length) return held.choices.map(([answer, label]) => button(label, () => retry(game.id, answer)));
    const leaveOut = () => Outbox.change((each) => (each.key === key ? null : each)).then(Outbox.send);
    return [
      held.location && button("Open it in the battle form", () => openInForm(command), "primary"),
      button("Try again", () => retry(game.id)),
      kind !== "report" && button("Leave this one out", leaveOut),
    ].filter(Boolean);
  }

  function drawGame(commands) {
    const section = copy("game-template");
    const [{ title, game }] = commands;
    const held = commands.find((each) => each.held);
    section.querySelector("h2").textContent = title;
    section.querySelector("time").textContent = new Date(`${game.date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
    section.querySelector("ol").append(...commands.map((each) => {
      return Object.assign(document.createElement("li"), { textContent: each.words, className: each.held ? "blood" : "" });
    }));
    section.querySelector(".notice").hidden = !held;
    if (held) {
      section.querySelector(".notice p").textContent = `“${held.words}” could not be saved. ${held.held.held}`;
      section.querySelector(".notice .cluster").append(...listWaysOn(held));
    }
    section.querySelector(".danger").onclick = async () => {
      await Outbox.change((each) => (each.game.id === game.id ? null : each));
      Outbox.forgetGames([game]);
    };
    return section;
  }

  let drawn = "";
  function draw() {
    document.getElementById("sign-in-again").hidden = !Outbox.pause;
    // Each try at sending is a change too, and must not redraw a button under a finger.
    const state = JSON.stringify(Outbox.commands.map(({ key, held }) => [key, held]));
    if (state === drawn) return;
    drawn = state;
    const ids = [...new Set(Outbox.commands.map((each) => each.game.id))];
    list.replaceChildren(...ids.map((id) => drawGame(Outbox.commands.filter((each) => each.game.id === id))));
    list.dataset.waiting = Outbox.commands.length;
    document.getElementById("all-sent").hidden = ids.length > 0;
  }

  for (const type of ["change", "unreachable"]) document.addEventListener(`outbox:${type}`, draw);
  Outbox.ready.then(draw);
})();
