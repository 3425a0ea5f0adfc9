// Decides what is called aloud. A view comes only after the panel has shown it, so no call is early.

import * as words from "./words.js";

const WITHOUT_A_TURN = ["between_games", "paused", "tumble", "knock_back", "final_round", "play_off", "winner"];

// What has been called since the last turn ended. Trying out keeps must not call the same thing twice.
let called = new Set();

const turnsPlayed = (view) => (view.turns.length ? view.turns[0].number : 0);

// Returns the call for this view, or "" if it has nothing new. With no view `before` it, all is old news.
export function callFor(before, view) {
  const isNewGame = !before || before.moment === "between_games" || (before.over && !view.over);
  if (isNewGame || turnsPlayed(view) !== turnsPlayed(before)) called = new Set();
  const fresh = whatHolds(view).filter((call) => !called.has(call));
  fresh.forEach((call) => called.add(call));
  if (!before) return "";
  const hasTurnEnded = turnsPlayed(view) > turnsPlayed(before) && !isNewGame;
  return (hasTurnEnded ? [words.endOfTurnCall(view), ...fresh] : fresh).join(" ");
}

function whatHolds(view) {
  const isSomeoneUp = view.seat !== null && view.order.length > 1 && !WITHOUT_A_TURN.includes(view.moment);
  const last = isSomeoneUp ? words.turnCall(view) : view.over && words.seriesCall(view);
  return [words.momentCall(view), ...words.highlights(view), last].filter(Boolean);
}
