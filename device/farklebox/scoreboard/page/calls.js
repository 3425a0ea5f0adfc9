// Decides what is called aloud. A view comes only after the panel has shown it, so no call is early.

import * as words from "./words.js";

const WITHOUT_A_TURN = ["paused", "tumble", "knock_back", "final_round", "play_off"];

// What has been called since the last turn ended. Trying out keeps must not call the same thing twice.
let called = new Set();
// A bank's highlights are old news when an undo or a restart brings them back.
let hasSeenTurnEnd = false;

const turnsPlayed = (view) => (view.turns.length ? view.turns[0].number : 0);

// Returns the call for this view, or "" if it has nothing new. With no view `before` it, all is old news.
export function callFor(before, view) {
  const isSameGame = Boolean(before) && before.game === view.game;
  const hasTurnEnded = isSameGame && turnsPlayed(view) > turnsPlayed(before);
  if (!isSameGame || turnsPlayed(view) !== turnsPlayed(before)) {
    called = new Set();
    hasSeenTurnEnd = hasTurnEnded;
  }
  const fresh = whatHolds(view).filter((call) => !called.has(call));
  fresh.forEach((call) => called.add(call));
  if (!before) return "";
  return (hasTurnEnded ? [words.endOfTurnCall(view), ...fresh] : fresh).join(" ");
}

function whatHolds(view) {
  if (view.over) return [words.momentCall(view), ...words.highlights(view), words.seriesCall(view)].filter(Boolean);
  const isSomeoneUp = view.seat !== null && view.order.length > 1 && !WITHOUT_A_TURN.includes(view.moment);
  const highlights = hasSeenTurnEnd ? words.highlights(view) : [];
  return [words.momentCall(view), ...highlights, isSomeoneUp && words.turnCall(view)].filter(Boolean);
}
