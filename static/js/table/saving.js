// Saves the battle form through the outbox when there is no signal, and fills in the blank form from the phone's game.

(() => {
  const byId = (id) => document.getElementById(id);
  const form = () => byId("report");
  const isBlank = "blank" in form().dataset;
  const read = () => new URLSearchParams(fieldsOf(form()).filter(([name]) => name !== "once"));
  const SHARED = /^(scenario|rival|guest-.+|district|friendly|date|role)$/;
  let game = null; // that the blank form was opened for
  let savedKey = null;
  const findUnsent = (id) => Outbox.commands.find((each) => each.kind === "report" && each.game.id === id);

  // Some inputs are drawn only once others have their values, such as a follow-up die.
  function fill(values) {
    for (const input of form().querySelectorAll("[name=rival]")) if (values.getAll("rival").length > 1) input.type = "checkbox";
    for (let before = null, passes = 0; before !== String(read()) && passes < 30; passes += 1) {
      before = String(read());
      fillIn(form(), values, null);
      BattleForm.paint();
    }
  }

  function listGameFields() {
    const values = read();
    const set = (name, ...given) => [values.delete(name), ...given.map((value) => values.append(name, value))];
    if (game.fields) for (const [name] of [...values]) if (name.startsWith("absent-")) values.delete(name);
    set("rival", ...game.rivals);
    game.guests.forEach(({ name, rating }, place) => {
      set(`guest-${place}`, name);
      set(`guest-rating-${place}`, rating ?? "");
    });
    const { scenario, role, district } = game;
    for (const [name, value] of Object.entries({ scenario, role, district, friendly: game.friendly && 1 })) {
      if (value) set(name, value);
    }
    for (const [name, given] of Object.entries(game.fields ?? {})) set(name, ...given);
    set("date", game.date);
    return values;
  }

  // The form as it was left, or else as the game fills it in, with whatever has been tallied at the table since.
  function open(kit) {
    const query = new URLSearchParams(location.search);
    const createUnnamed = (battle) => Games.create(kit, { ...Games.readSides(read()), battle, isUnnamed: true });
    // The kit leaves out a report that has been owed for a week or more, but the address still names its battle.
    const named = Number(query.get("battle"));
    game = Games.find(kit, Object.fromEntries(query)) ?? (named ? createUnnamed(named) : Games.listOpen(kit)[0]);
    const unsent = findUnsent(game?.id);
    if (!game || (game.isReported && !unsent) || kit.filed.includes(game.battle)) game = createUnnamed(null);
    const values = game.form ? new URLSearchParams(game.form) : listGameFields();
    const [now, taken] = [Games.getTallies(game), game.taken ?? game.base].map((each) => Games.toFields(kit, each));
    for (const name of Object.keys({ ...now, ...taken })) {
      const value = Math.max(Number(values.get(name)) + (now[name] ?? 0) - (taken[name] ?? 0), 0);
      value || !name.startsWith("absent-") ? values.set(name, value) : values.delete(name);
    }
    // A form whose own save did not get through comes here whole. One for a logged battle lacks what all sides share.
    const isResent = query.has("with-report");
    if (isResent && !query.has("scenario")) {
      const sent = new Set(query.keys());
      for (const [name, value] of listGameFields()) if (SHARED.test(name) && !sent.has(name)) query.append(name, value);
    }
    fill(isResent ? query : values);
    byId("not-sent").hidden = !isResent;
    byId("saved-already").hidden = !unsent;
    byId("known-game").hidden = Boolean(game.isUnnamed || unsent);
    byId("known-game").querySelector("b").textContent = game.name ?? game.title;
    history.replaceState(null, "", `?game=${game.id}`);
    keep();
  }

  function keep() {
    Object.assign(game, { form: String(read()), taken: Games.getTallies(game), touched: Date.now() });
    Outbox.keepGame(structuredClone(game));
    const date = new Date(`${read().get("date")}T12:00`);
    byId("when").querySelector("summary").textContent = date.toLocaleDateString("en-GB", { dateStyle: "medium" });
  }

  // The first thing that is missing and that the phone can see, with where it is. The site checks all the rest.
  function findFault(kit, fields) {
    const scenario = kit.scenarios[fields.get("scenario")];
    const waiting = BattleForm.rows.find((row) => row.injuries.isWaiting);
    const isRoleMissing = scenario?.needsRole && byId("own-role")?.hidden === false && !fields.has("role");
    return [
      [scenario && !scenario.solo && !Games.listOpponents(kit, Games.readSides(fields)).length, "Pick your opponent, or name a guest.", "shared"],
      [fields.get("date") === "", "Give the date of the battle.", "shared"],
      [isRoleMissing, "Say which side you were.", "roles"],
      [!fields.get("result"), "Say how it ended.", "results"],
      [waiting, `${waiting?.injuries.asked.at(-1).why}: that is still needed.`, `row-${waiting?.id}`],
    ].find(([isFault]) => isFault);
  }

  function findGame(kit, fields) {
    const sides = Games.readSides(fields);
    const about = { ...sides, scenario: fields.get("scenario") ?? JSON.parse(form().dataset.drawn).scenario };
    const isAnother = fields.has("rematch");
    const battle = Number(fields.get("draft-battle")) || (game?.isUnnamed && game.battle) || null;
    const known = isBlank ? !isAnother && Games.isBetween(game, sides) && game : Games.findByBattle(kit.warband, battle ?? 0);
    const excluding = isAnother ? (fields.get("offered") ?? String(game?.battle ?? "")).split(" ").filter(Boolean).map(Number) : [];
    const found = { ...(known || Games.create(kit, { ...about, battle, excluding })), ...about, isReported: true };
    return { ...found, date: fields.get("date") || found.date, title: Games.getTitle(kit, found) };
  }

  async function saveOnPhone(kit) {
    BattleForm.paint();
    const fields = read();
    const [, problem, place] = findFault(kit, fields) ?? [];
    byId("fault")?.remove();
    if (problem) {
      const notice = Object.assign(document.createElement("p"), { id: "fault", className: "error", textContent: `Not saved yet. ${problem}` });
      notice.setAttribute("role", "alert");
      byId(place).prepend(notice);
      return notice.scrollIntoView({ block: "center" });
    }
    const totals = byId("totals").textContent.replace(" Provisional", "");
    const lists = Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)]));
    const found = findGame(kit, fields);
    const reported = { ...found, form: String(fields), taken: Games.getTallies(found) };
    const replaced = findUnsent(game?.id);
    savedKey = Outbox.newId();
    const command = { key: savedKey, kind: "report", fields: lists, words: `Your report: ${fields.get("result")}, ${totals}` };
    await Outbox.add(command, reported).catch((error) => {
      savedKey = null;
      throw error;
    });
    if (replaced) await Outbox.change((each) => (each.key === replaced.key ? null : each));
    if (game?.isUnnamed && game.id !== reported.id) Outbox.forgetGames([game]);
    form().dispatchEvent(new Event("draft:saved", { bubbles: true }));
    byId("saved-on-phone").querySelector("b").textContent = totals;
    byId("saved-on-phone").hidden = false;
    if (isBlank) history.replaceState(null, "", `?game=${reported.id}`);
    form().remove();
    scrollTo(0, 0);
  }

  let hasWaited = false;
  on("submit", "#report", (_, event) => {
    const { kit } = BattleForm;
    const button = event.submitter;
    const isNewReport = isBlank || (button?.name === "with-report" && form().elements["draft-battle"]);
    if (isBlank || (isNewReport && kit && BattleForm.isAlone())) {
      event.preventDefault();
      if (kit && button?.name === "with-report" && !savedKey) saveOnPhone(kit);
    } else if (isNewReport && Outbox.commands.some((each) => !each.held) && !hasWaited) {
      // The site adds the table's last taps to the form as it saves, so they must get there first.
      event.preventDefault();
      hasWaited = true;
      markPressed(button, Outbox.send().then(() => setTimeout(() => form().querySelector("[name=with-report]").click())));
    }
  }, { capture: true });

  document.addEventListener("outbox:answer", ({ detail }) => {
    const outcome = detail.outcomes.find((each) => each.key === savedKey);
    if (outcome) location.replace(outcome.held ? Outbox.site.outbox : outcome.location);
    else if (!isBlank && form()) htmx.trigger(form(), "redraw"); // taps from the table have arrived
  });

  if (!isBlank) return;
  Promise.all([BattleForm.ready, Outbox.ready]).then(([kit]) => {
    if (!kit) return;
    open(kit);
    on("input change", "#report", keep);
    form().hidden = false;
  });
})();
