// What only a screen reader says on the scoreboard. It may be of any length.

import { page } from "./language.js";
import { need, stage } from "./stage.js";
import { highlights, nameOf, series } from "./words.js";

// Returns what is said on going from one view to the next. Dice in the air get no words.
export function announcement(before, view) {
  if (view.moment === "tumble") return "";
  const parts = [];
  const [turn] = view.turns;
  const earlier = before && before.turns.length ? before.turns[0].number : 0;
  if (before && turn && turn.number > earlier && view.moment !== "farkle") parts.push(endOfTurn(view, turn));
  if (!view.over && before && !before.highlights.length) parts.push(...highlights(view));
  const { headline, subline, figure, reason } = stage(view);
  const faces = (dice) => dice.map((die) => (die.seat === null ? die.face : `${nameOf(view, die.seat)} ${die.face}`)).join(", ");
  const landed = view.dice.filter((die) => die.face);
  const sameRoll = before && before.moment !== "tumble" && landed.length && faces(before.dice) === faces(view.dice);
  if (landed.length && !sameRoll) parts.push(roll(view, faces(landed)));
  const isCounting = view.moment === "real_dice" && view.stake > 0;
  if (view.moment !== "rolled" && !isCounting) parts.push(headline);
  if (view.combination) parts.push(keep(view), page("{points} at stake", { points: view.stake }));
  else parts.push([figure, reason].filter(Boolean).join(" "));
  if (view.over) parts.push(...highlights(view), series(view));
  return [...parts, isCounting ? need(view) : subline].filter(Boolean).map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" ");
}

function endOfTurn(view, { seat, banked, penalty, score }) {
  const name = nameOf(view, seat);
  if (banked) return page("{name} banked {points}, and has {score}", { name, points: banked, score });
  if (penalty) return page("{name} lost {points} to a third Farkle, and has {score}", { name, points: penalty, score });
  return page("{name} Farkled, and has {score}", { name, score });
}

function roll(view, faces) {
  // Translators: In the roll-off. {faces} is as in "Ann 6, Bob 1".
  if (view.roller === null) return page("Rolled {faces}", { faces });
  // Translators: {faces} is as in "1, 3, 5".
  return page("{name} rolled {faces}", { name: nameOf(view, view.roller), faces });
}

function keep({ dice, said: { combination } }) {
  // Translators: {combination} is as in "Three 6s, one 5".
  return dice.some((die) => die.look === "kept") ? page("Keeping: {combination}", { combination }) : page("Suggested: {combination}", { combination });
}

export function dieLabel({ face, look, seat }) {
  // Translators: Describes a die.
  if (look === "waiting") return page("not rolled");
  // Translators: Describes a die that is in the air.
  if (!face) return page("rolling");
  // Translators: Describes a die. {face} is the number that it shows.
  if (look === "aside") return page("{face}, set aside", { face });
  if (look === "suggested") return page("{face}, suggested", { face });
  if (look === "kept") return seat === null ? page("{face}, kept", { face }) : page("{face}, highest", { face });
  return String(face);
}
