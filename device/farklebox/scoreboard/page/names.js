// The form on which a phone types the players' names.

import { byId, setText } from "./elements.js";
import { NO_ANSWER, answer, isGranted, post, start } from "./form.js";
import { list, page } from "./language.js";
import { MOST_SEATED_NAMES } from "./words.js";

const seats = byId("seats");
const LONGEST_NAME = Number(seats.dataset.longestName);
const MOST_PLAYERS = 99;

let sent = null;
let latestView = null;
const fields = () => [...seats.querySelectorAll("input")];
const isTooLong = (field) => [...field.value.trim().replace(/\s+/g, " ").normalize()].length > LONGEST_NAME;

const shown = () => page("The names are on the box. Press its ROLL button to take them.");
const tooLong = () => page("The box has room for {count} letter in a name.", "The box has room for {count} letters in a name.", { count: LONGEST_NAME });

function showWords() {
  const count = LONGEST_NAME;
  setText(byId("advice"), page("Go clockwise round the table. A name has up to {count} letter.", "Go clockwise round the table. A name has up to {count} letters.", { count }));
  fields().forEach((field, place) => {
    field.setAttribute("aria-label", page("Player {number}", { number: place + 1 }));
    field.placeholder = field.dataset.guest || page("Add a player");
  });
}

function addSeat() {
  seats.append(byId("seat").content.firstElementChild.cloneNode(true));
  showWords();
}

// There is always an empty field at the end, so no button is needed to add a player.
function keepOneEmpty() {
  const last = fields().pop();
  if (!last || (last.value && seats.children.length < MOST_PLAYERS)) addSeat();
}

// The names at the table now are a start. A guest's seat is left empty, to be named or to stay a guest's.
async function fillIn() {
  const { moment, players } = await (await fetch("/game")).json();
  if (moment !== "between_games" || fields().some((field) => field.value)) return;
  players.forEach((name, place) => {
    if (place) addSeat();
    const field = fields()[place];
    if (/^P\d+$/.test(name)) field.placeholder = field.dataset.guest = name;
    else field.value = name;
  });
  keepOneEmpty();
}

async function send() {
  const typed = fields().map((field) => field.value.trim());
  // A guest between two names keeps the seat, so that nobody moves into it.
  const names = fields().map((field, place) => typed[place] || (typed.slice(place).some(Boolean) && field.dataset.guest) || "");
  if (!(await isGranted(await post("/names", { names })))) return;
  answer(shown);
  sent = { wasShown: false };
  showFate(latestView);
}

// Follows what becomes of the names on the box. Its view may lag behind its answer, and still ask for them.
function showFate(view) {
  latestView = view;
  if (!sent || !view) return;
  sent.wasShown = sent.wasShown || view.shows_names;
  if (view.shows_names) answer(shown);
  else if (view.asks_for !== "names") answer(() => page("At the table now: {names}.", { names: list(view.players, MOST_SEATED_NAMES) }));
  else if (sent.wasShown) answer(() => page("The box did not take the names. Correct them, and send them again."), true);
}

seats.addEventListener("input", ({ target }) => {
  sent = null;
  target.setAttribute("aria-invalid", isTooLong(target));
  answer(fields().some(isTooLong) ? tooLong : NO_ANSWER, fields().some(isTooLong));
  keepOneEmpty();
});

// Enter goes on to the next seat, and sends only from the empty field at the end.
seats.addEventListener("keydown", (event) => {
  const next = fields()[fields().indexOf(event.target) + 1];
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
});

start(send, { showWords, onView: showFate });
keepOneEmpty();
// The form works just as well without the names to start from.
fillIn().catch(() => {});
