// The middle of the scoreboard: a headline, a line under it, and a large figure with a caption after it.

import { capital, list, number, page, signed } from "./language.js";
import { MOST_SEATED_NAMES, bestScore, canOnlyMatch, nameOf, namesOf } from "./words.js";

const NEEDS = {
  // Translators: Points, here and everywhere, are a multiple of 50.
  board: (points) => page("Needs {points} to get on the board", { points }),
  bank: (points) => page("Needs {points} to bank", { points }),
  lead: (points) => page("Needs {points} to take the lead", { points }),
};

const sideBySide = (...parts) => parts.filter(Boolean).join(" · ");

// Returns the stage's words. `reason` is the figure's caption.
// `news` stands in for the figure where there is none. It is how a Farkle with real dice gets its moment.
export function stage(view) {
  const name = view.roller === null ? "" : nameOf(view, view.roller);
  const turn = { headline: page("{name}’s turn", { name }), subline: need(view), figure: view.stake ? number(view.stake) : "" };
  // Translators: A caption to the points that a Farkle would lose.
  const atStake = view.stake ? page("at stake") : "";
  const allAgain = sideBySide(page("{name} has all the dice again", { name }), need(view));
  switch (view.moment) {
    case "between_games":
      return betweenGames(view);
    case "paused":
      return { headline: page("Play on?"), subline: page("This game is waiting on the box") };
    case "roll_off":
      return rollOff(view);
    case "turn_start":
      return { ...turn, ...offer(view), news: lastTurn(view) };
    case "real_dice": {
      // Translators: A caption to the points that have been entered for real dice.
      const figure = view.stake ? { reason: page("counted") } : offer(view);
      return { ...turn, subline: sideBySide(page("Real dice"), need(view)), ...figure, news: lastTurn(view) };
    }
    case "tumble":
      if (view.roller === null) return rollOff(view);
      // Translators: A caption to a piggyback's points, while the dice are in the air.
      if (view.pending) return { ...turn, figure: signed(view.pending), reason: page("if this roll scores") };
      return { ...turn, reason: atStake };
    case "rolled":
      return { ...turn, reason: view.said.combination || atStake };
    case "and_rolling": {
      // Translators: Every die has scored, so all may be rolled again.
      const headline = page("{points} and rolling!", { points: view.stake });
      return { ...turn, headline, subline: allAgain, reason: view.said.combination, shout: true };
    }
    case "single_six":
      return { ...turn, ...singleSix(view), subline: allAgain, shout: true };
    case "farkle":
      return farkle(view, name);
    case "final_round":
      return finalRound(view);
    case "knock_back":
      return knockBack(view);
    case "play_off": {
      const subline = page("{names} have one more turn each", { names: namesOf(view, [view.seat, ...view.last_turns]) });
      // Translators: A caption to the score that the tied players share.
      const reason = page("each");
      return { headline: page("Play-off!"), subline, figure: number(view.scores[view.seat]), reason, shout: true };
    }
    case "winner":
      return winner(view);
    default:
      return turn;
  }
}

export function need({ need }) {
  if (!need) return "";
  if (need.goal !== "exact") return NEEDS[need.goal](need.points);
  // Translators: Over a target that must be hit exactly.
  if (need.points < 0) return page("Too many by {points}", { points: -need.points });
  return need.points ? page("Needs exactly {points}", { points: need.points }) : page("On the target!");
}

function singleSix(view) {
  // Translators: The last die has fallen as a 6, which gives all the dice back.
  const headline = page("Single six!");
  // Translators: The next roll must score for a piggyback's points to count.
  if (view.pending) return { headline, reason: page("Score to take {points}", { points: view.pending }) };
  // Translators: A caption to the turn's points, after a single six.
  return { headline, reason: page("is safe, and rolling") };
}

function finalRound(view) {
  const words = { headline: view.rounds ? page("Last round!") : page("Final round!"), figure: number(bestScore(view)), shout: true };
  // Translators: A caption to the score of someone who plays alone.
  if (view.order.length === 1) return { ...words, reason: page("so far"), subline: page("One more turn") };
  const seats = [view.seat, ...view.last_turns];
  const subline = seats.length < view.order.length - 1 ? page("Still to play: {names}", { names: namesOf(view, seats) }) : page("One more turn each");
  // Translators: A caption to the leader's score, which is exactly the target.
  if (canOnlyMatch(view)) return { ...words, subline, reason: page("to match") };
  // Translators: A caption to the leader's score.
  return { ...words, subline, reason: page("to beat") };
}

function winner(view) {
  const names = namesOf(view, view.winners);
  let headline = view.winners.length > 1 ? page("{names} win!", { names }) : page("{name} wins!", { name: names });
  // Translators: A caption to a roll that wins at once, such as "Six 1s!".
  if (view.won_by) return { headline, figure: `${capital(view.said.won_by)}!`, reason: page("in one roll"), shout: true };
  // Translators: The end of a game that is played alone.
  if (view.players.length === 1) headline = page("{name} finishes!", { name: names });
  // Translators: A caption to the winner's score.
  return { headline, figure: number(view.scores[view.winners[0]]), reason: page("points"), shout: true };
}

function knockBack(view) {
  const [turn] = view.turns;
  const [{ score }] = turn.knocks;
  const level = turn.knocks.filter((knock) => knock.score === score).map((knock) => knock.seat);
  // Translators: Another player who is knocked back, and the score that is left.
  const other = (knock) => page("{name} to {points}", { name: nameOf(view, knock.seat), points: knock.score });
  // Translators: A caption to the new score of one or more players who are knocked back.
  const left = page("is left for {names}", { names: namesOf(view, level) });
  const reason = sideBySide(left, list(turn.knocks.filter((knock) => knock.score !== score).map(other)));
  // Translators: By banking to exactly another player's score, which knocks that player back.
  const subline = page("{name} landed on {points}", { name: nameOf(view, turn.seat), points: turn.score });
  return { headline: page("Knocked back!"), subline, figure: number(score), reason, farkle: true, shout: true };
}

// Translators: A caption to the penalty.
const thirdFarkle = (name) => page("{name}’s third Farkle in a row", { name });

function lastTurn(view) {
  const [turn] = view.turns;
  if (!turn) return undefined;
  const name = nameOf(view, turn.seat);
  if (turn.penalty) return { figure: number(-turn.penalty), reason: thirdFarkle(name), farkle: true };
  // Translators: A caption to the last turn's result, which is "+550" or "Farkle!".
  const reason = page("for {name}", { name });
  return { figure: turn.banked ? signed(turn.banked) : page("Farkle!"), reason, farkle: !turn.banked };
}

function offer(view) {
  const { offer, pending } = view;
  // Translators: A caption to the points of a piggyback that has been taken.
  if (pending) return { figure: signed(pending), reason: page("from the piggyback, if the roll scores") };
  if (!offer) return {};
  return { figure: signed(offer.points), reason: piggyback(offer.chosen, { name: nameOf(view, offer.banker), count: offer.dice }) };
}

function piggyback(isChosen, fields) {
  if (!fields.count) return isChosen ? page("Piggybacking on {name}’s dice", fields) : page("Piggyback on {name}’s dice?", fields);
  // Translators: The player who is up has chosen to start with the dice that {name} left.
  if (isChosen) return page("Piggybacking on {name}’s {count} die", "Piggybacking on {name}’s {count} dice", fields);
  // Translators: The player who is up may start with the dice that {name} left.
  return page("Piggyback on {name}’s {count} die?", "Piggyback on {name}’s {count} dice?", fields);
}

function rollOff(view) {
  const highest = view.dice.filter((die) => die.look === "kept").map((die) => die.seat);
  if (highest.length === 1) return { headline: page("{name} starts!", { name: nameOf(view, highest[0]) }), shout: true };
  if (highest.length) return { headline: page("A tie!"), subline: page("{names} roll again", { names: namesOf(view, highest) }) };
  // Translators: Everyone rolls one die, to see who starts.
  const headline = view.dice.length ? page("Roll-off") : page("Who starts?");
  return { headline, subline: page("The highest die starts") };
}

function farkle(view, name) {
  const subline = view.seat === null ? page("That was the last turn") : page("Next: {name}", { name: nameOf(view, view.seat) });
  // Translators: The dice score more than an exact target leaves room for.
  const headline = view.too_many ? page("Too many!") : page("Farkle!");
  const withFigure = (points, reason) => ({ headline, subline, figure: number(points), reason });
  if (view.penalty) return withFigure(-view.penalty, thirdFarkle(name));
  // Translators: A caption to the points that would have hit the target.
  if (view.too_many && view.need.points) return withFigure(view.need.points, page("was all that {name} needed", { name }));
  // Translators: A caption to the points that a Farkle has cost.
  if (view.stake) return withFigure(view.stake, page("lost by {name}", { name }));
  // Translators: A caption to the points of a piggyback that has failed.
  if (view.pending) return withFigure(view.pending, page("missed by {name}", { name }));
  return { headline, subline, reason: page("Nothing for {name}", { name }) };
}

function nextGame({ players }) {
  if (!players.length) return page("Nobody is seated yet");
  if (players.length > MOST_SEATED_NAMES) return page("Next game: {count} player", "Next game: {count} players", { count: players.length });
  return page("Next game: {names}", { names: list(players, MOST_SEATED_NAMES) });
}

function betweenGames(view) {
  const last = view.last_game, subline = nextGame(view);
  if (!last) return { headline: page("Ready to play"), subline, reason: view.records.length || view.asks_for ? "" : page("Press ROLL on the box to start") };
  const names = namesOf(last, last.winners);
  // Translators: It was played alone.
  if (last.players.length === 1) return { headline: page("{name} played the last game", { name: names }), subline };
  if (last.winners.length === 1) return { headline: page("{name} won the last game", { name: names }), subline };
  return { headline: page("{names} won the last game", { names }), subline };
}
