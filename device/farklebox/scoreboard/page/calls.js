// What the scoreboard calls aloud.
//
// A view comes only after the panel has shown it, so no call is early.

import { call, capital } from "./language.js";
import { stage } from "./stage.js";
import { bestScore, canOnlyMatch, highlights, nameOf, namesOf, series } from "./words.js";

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
  const fresh = whatHolds(view).filter((text) => !called.has(text));
  fresh.forEach((text) => called.add(text));
  if (!before) return "";
  return (hasTurnEnded ? [endOfTurn(view), ...fresh] : fresh).join(" ");
}

function whatHolds(view) {
  if (view.over) return [moment(view), ...highlights(view), series(view) && `${series(view)}.`].filter(Boolean);
  const isSomeoneUp = view.seat !== null && view.order.length > 1 && !WITHOUT_A_TURN.includes(view.moment);
  const turn = isSomeoneUp && call("{name}’s turn.", { name: nameOf(view, view.seat) });
  return [moment(view), ...(hasSeenTurnEnd ? highlights(view) : []), turn].filter(Boolean);
}

function endOfTurn(view) {
  const [turn] = view.turns;
  const name = nameOf(view, turn.seat);
  const lost = view.moment === "farkle" ? view.stake : 0;
  if (turn.banked) return call("{name} banks {points}.", { name, points: turn.banked });
  if (turn.penalty) return call("A third Farkle costs {name} {points}!", { name, points: turn.penalty });
  // Translators: The dice score more than an exact target leaves room for.
  if (view.too_many) return call("Too many for {name}!", { name });
  return lost ? call("Farkle! {name} loses {points}.", { name, points: lost }) : call("Farkle for {name}!", { name });
}

function moment(view) {
  const { headline } = stage(view);
  const andRolling = call("{points} and rolling!", { points: view.stake });
  switch (view.moment) {
    case "and_rolling":
      return andRolling;
    case "single_six":
      return view.stake ? `${headline} ${andRolling}` : headline;
    case "final_round":
      return view.order.length === 1 ? headline : `${headline} ${aim(view)}`;
    case "knock_back":
      // Translators: {names} is one player or several.
      return call("That knocks back {names}!", { names: namesOf(view, view.turns[0].knocks.map((knock) => knock.seat)) });
    case "play_off":
      return headline;
    case "winner":
      return view.won_by ? `${capital(view.said.won_by)}! ${headline}` : headline;
    default:
      return "";
  }
}

function aim(view) {
  const points = bestScore(view);
  // Translators: After "Final round!": the leader's score, which is exactly the target.
  if (canOnlyMatch(view)) return call("{points} to match.", { points });
  // Translators: After "Final round!": the leader's score.
  return call("{points} to beat.", { points });
}
