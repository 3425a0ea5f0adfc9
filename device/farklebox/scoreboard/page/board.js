// Shows each view that the box sends.

import { announcement, dieLabel } from "./announcement.js";
import { watch } from "./connection.js";
import { byId, setText, showAll } from "./elements.js";
import { fit } from "./fit.js";
import { number, page, setLanguage } from "./language.js";
import { showScores } from "./scores.js";
import { callAloud } from "./sound.js";
import { stage as stageOf } from "./stage.js";
import * as words from "./words.js";

const MOST_SPOKEN = 5;
const CONFETTI = 70;
// On a wide screen the roll-off's dice share this many rem. Each, with its name, needs this many times its size.
const TRAY = { width: 42, height: 12 };
const NAMED_DIE = { width: 1.45, height: 1.6, largest: 6 };

let before = null;

function show(view) {
  const isNewLanguage = setLanguage(view.language);
  if (isNewLanguage) byId("spoken").textContent = "";
  const said = stageOf(view);
  const showsNews = !said.figure && Boolean(said.news);
  const stage = showsNews ? { ...said, ...said.news } : said;
  const state = document.body.classList;
  document.body.dataset.moment = view.moment;
  const wasAway = state.contains("away");
  state.remove("away");
  state.toggle("unsaved", view.unsaved);
  state.toggle("final", view.final_round);
  state.toggle("shout", Boolean(stage.shout));
  state.toggle("no-dice", !view.dice.length);
  state.toggle("blank", !view.dice.length && !stage.figure && !view.records.length && !view.asks_for);
  state.toggle("highlighted", view.highlights.length > 0);
  state.toggle("news", showsNews);
  state.toggle("farkled", Boolean(stage.farkle));
  state.toggle("offered", Boolean(view.offer) && !view.stake);
  state.toggle("chosen", Boolean(view.offer && view.offer.chosen));
  setText(byId("notice"), view.unsaved ? words.NOTICES.unsaved() : "");
  setText(byId("goal"), words.goal(view));
  setText(byId("series"), words.series(view));
  setText(byId("highlights"), words.highlights(view).join(" "));
  setText(byId("headline"), stage.headline);
  setText(byId("subline"), stage.subline);
  setText(byId("stake"), stage.figure);
  setText(byId("reason"), stage.reason);
  // In a turn its place is kept while it is empty, so that the dice do not jump.
  byId("points").hidden = !stage.figure && view.roller === null && !state.contains("blank");
  byId("form-link").hidden = !view.asks_for;
  byId("form-link").href = view.asks_for || "";
  setText(byId("form-link"), view.asks_for ? words.FORM_LINKS[view.asks_for]() : "");
  showDice(view);
  showScores(view);
  showTurns(view);
  showStory(view);
  showRecords(view);
  showConfetti(view);
  callAloud(wasAway || isNewLanguage ? null : before, view);
  fit();
  announce(announcement(before, view));
  before = view;
}

function showAway(reason) {
  document.body.classList.add("away");
  setText(byId("notice"), words.NOTICES[reason]());
  fit();
}

function showDice(view) {
  const tray = byId("dice");
  const named = view.dice.some((die) => die.seat !== null);
  tray.setAttribute("aria-label", page("Dice"));
  tray.classList.toggle("named", named);
  tray.style.setProperty("--die", namedDieSize(view.dice.length));
  const aside = view.aside.map((face) => ({ face, look: "aside", seat: null }));
  showAll(tray, "die", [...aside, ...view.dice], (element, { face, look, seat }) => {
    if (element.dataset.look === "tumbling" || !face) element.classList.toggle("landed", face > 0);
    element.dataset.face = face;
    element.dataset.look = look;
    element.firstElementChild.setAttribute("aria-label", dieLabel({ face, look, seat }));
    setText(element.lastElementChild, seat === null ? "" : view.players[seat]);
  });
}

function namedDieSize(count) {
  const sizes = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    return Math.min(TRAY.width / Math.ceil(count / rows) / NAMED_DIE.width, TRAY.height / rows / NAMED_DIE.height);
  });
  return Math.min(Math.max(0, ...sizes), NAMED_DIE.largest);
}

function showTurns(view) {
  byId("history").hidden = view.over || (!view.turns.length && view.roller === null);
  byId("no-turns").hidden = view.turns.length > 0;
  showAll(byId("turns"), "turn", view.turns, (element, turn) => {
    element.classList.toggle("farkle", !turn.banked);
    setText(element.querySelector("bdi"), view.players[turn.seat]);
    setText(element.querySelector("b"), words.turnResult(turn));
  });
}

function showStory(view) {
  byId("story").hidden = !view.story.length;
  showAll(byId("story-turns"), "story-turn", view.story, (element, turn) => {
    element.classList.toggle("farkle", turn.points < 0);
    setText(element.querySelector(".title"), words.storyTitle(turn));
    setText(element.querySelector("bdi"), view.players[turn.seat]);
    setText(element.querySelector("b"), words.storyResult(view, turn));
  });
}

function showRecords(view) {
  byId("record-book").hidden = !view.records.length;
  showAll(byId("records"), "record", view.said.records, (element, { title, figure, unit, holders }) => {
    setText(element.querySelector(".title"), title);
    setText(element.querySelector("b"), number(figure));
    setText(element.querySelector("small"), unit);
    setText(element.querySelector("bdi"), words.holders(holders));
  });
}

// Confetti falls for a win that the page has seen happen, and not each time that it is opened afterwards.
function showConfetti(view) {
  const sky = byId("confetti");
  if (!view.over) sky.textContent = "";
  if (!view.over || !before || before.over) return;
  for (let index = 0; index < CONFETTI; index++) {
    const piece = sky.appendChild(document.createElement("i"));
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.background = `hsl(${360 * Math.random()}, 85%, 68%)`;
    piece.style.animationDelay = `${2.5 * Math.random()}s`;
    piece.style.animationDuration = `${2.5 + 2 * Math.random()}s`;
  }
}

// Each announcement is added to a log, so that a quick move does not cut off the one before it.
function announce(text) {
  const log = byId("spoken");
  const isRepeat = log.lastElementChild && log.lastElementChild.textContent === text && before.moment !== "tumble";
  if (!text || isRepeat) return;
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > MOST_SPOKEN) log.firstElementChild.remove();
}

document.documentElement.setAttribute("data-started", "");
watch(show, showAway);
