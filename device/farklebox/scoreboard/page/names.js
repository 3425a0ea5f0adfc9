// The form on which a phone types the players' names.

import { watch } from "./connection.js";
import { byId } from "./elements.js";
import { answer, isGranted, post, start } from "./form.js";
import { NAMES, namesSeated } from "./words.js";

const LONGEST_NAME = 8;
const MOST_PLAYERS = 99;

const seats = byId("seats");
let sent = null;
const fields = () => [...seats.querySelectorAll("input")];
const isTooLong = (field) => [...field.value.trim().replace(/\s+/g, " ").normalize()].length > LONGEST_NAME;

function addSeat() {
  const row = seats.appendChild(byId("seat").content.firstElementChild.cloneNode(true));
  row.firstElementChild.setAttribute("aria-label", `Player ${seats.children.length}`);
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
  answer(NAMES.shown);
  follow();
}

// Follows what becomes of the names on the box. Its view may lag behind its answer, and still ask for them.
function follow() {
  if (!sent) watch(showFate, () => {});
  sent = { isFollowed: true, wasShown: false };
}

function showFate(view) {
  if (!sent.isFollowed) return;
  sent.wasShown = sent.wasShown || view.shows_names;
  if (view.shows_names) answer(NAMES.shown);
  else if (view.asks_for !== "names") answer(namesSeated(view));
  else if (sent.wasShown) answer(NAMES.sentBack, true);
}

seats.addEventListener("input", ({ target }) => {
  if (sent) sent.isFollowed = false;
  target.setAttribute("aria-invalid", isTooLong(target));
  answer(fields().some(isTooLong) ? `The box has room for ${LONGEST_NAME} letters in a name.` : "", fields().some(isTooLong));
  keepOneEmpty();
});

// Enter goes on to the next seat, and sends only from the empty field at the end.
seats.addEventListener("keydown", (event) => {
  const next = fields()[fields().indexOf(event.target) + 1];
  if (event.key !== "Enter" || event.isComposing || !next) return;
  event.preventDefault();
  next.focus();
});

start(send);
keepOneEmpty();
// The form works just as well without the names to start from.
fillIn().catch(() => {});
