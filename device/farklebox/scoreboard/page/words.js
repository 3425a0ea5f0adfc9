// The scoreboard's words around its stage: the header, the notices and the lists.

import { isolated, list, number, page, signed } from "./language.js";

export const MOST_SEATED_NAMES = 8;

export const NOTICES = {
  away: () => page("The box is away. This page will pick up again by itself."),
  full: () => page("Too many screens are watching already. Close one of them."),
  // Translators: Name the button and the menus as the panel does.
  off: () => page("The scoreboard is switched off. To switch it on, hold KEEP on the box and choose Settings, then Scoreboard."),
  unsaved: () => page("The box cannot save, so the scoreboard has stopped at the last saved move."),
};

export const FORM_LINKS = {
  names: () => page("Type the players’ names"),
  wifi: () => page("Choose your home Wi-Fi"),
  backup: () => page("Save a backup"),
};

const FEATS = {
  // Translators: {name} may be a list of several who share the win.
  first_win: (name) => page("A first win for {name}!", { name }),
  // Translators: The fewest turns in which anyone has finished a game alone.
  fastest_solo: (name, count) => page("{name} sets a family record: {count} turn!", "{name} sets a family record: {count} turns!", { name, count }),
  best_of_ten: (name, points) => page("{name} sets a family record: {points} in ten rounds!", { name, points }),
  best_turn: (name, points) => page("{name} sets a family record: {points} in one turn!", { name, points }),
  most_piggybacks: (name, count) => page("{name} sets a family record: {count} piggyback in a row!", "{name} sets a family record: {count} piggybacks in a row!", { name, count }),
  comeback: (name, points) => page("{name} comes back from {points} behind!", { name, points }),
  lead: (name) => page("{name} takes the lead!", { name }),
};

const STORY = {
  // Translators: {turn} is the turn's number in the game.
  best_turn: (turn) => page("Best turn (no. {turn})", { turn }),
  worst_farkle: (turn) => page("Worst Farkle (no. {turn})", { turn }),
  deciding_turn: (turn) => page("Deciding turn (no. {turn})", { turn }),
};

export const nameOf = (view, seat) => isolated(view.players[seat]);
export const namesOf = (game, seats) => list(seats.map((seat) => game.players[seat]));
export const bestScore = (view) => Math.max(...view.order.map((seat) => view.scores[seat]));
// An exact target that has been hit can be matched, but not beaten.
export const canOnlyMatch = (view) => view.exact && bestScore(view) === view.target;

export function goal(view) {
  if (view.over) return page("Game over");
  // Translators: Extra turns that break a tie.
  if (view.play_off) return page("Play-off");
  if (view.rounds) {
    // Translators: Of a game with a fixed number of rounds.
    if (view.final_round) return page("Last round");
    if (view.round) return page("Round {round} of {rounds}", { round: view.round, rounds: view.rounds });
    return page("{count} round", "{count} rounds", { count: view.rounds });
  }
  const points = view.final_round ? bestScore(view) : view.target;
  // Translators: Someone has hit the target exactly, and the others have one turn to do the same.
  if (view.final_round && canOnlyMatch(view)) return page("Final round: match {points}", { points });
  // Translators: Someone has reached the target, and the others have one turn to pass that score.
  if (view.final_round) return page("Final round: beat {points}", { points });
  return view.exact ? page("Race to exactly {points}", { points }) : page("Race to {points}", { points });
}

// Sets the leader of the series against the runner-up.
export function series(view) {
  const [wins, others] = view.order.map((seat) => view.series[seat]).sort((one, other) => other - one);
  if (!wins) return "";
  const leaders = view.order.filter((seat) => view.series[seat] === wins);
  const names = namesOf(view, leaders);
  // Translators: Games won by this table's players, as in "2 to 1". It is also called aloud.
  if (leaders.length === 1) return page("{name} leads the series {wins} to {others}", { name: names, wins, others });
  if (leaders.length === view.order.length) return page("The series is tied {wins} to {wins}", { wins });
  // Translators: Two players share the lead in the series.
  if (leaders.length === 2) return page("{names} tie {wins} to {wins}", { names, wins });
  return page("{count} player ties {wins} to {wins}", "{count} players tie {wins} to {wins}", { count: leaders.length, wins });
}

// Each feat gets one sentence, however many have shared the win.
export function highlights(view) {
  const feats = [...new Set(view.highlights.map(({ feat }) => feat))];
  return feats.map((feat) => {
    const all = view.highlights.filter((each) => each.feat === feat);
    const seats = (feat === "first_win" ? all : all.slice(0, 1)).map(({ seat }) => seat);
    return FEATS[feat](namesOf(view, seats), all[0].figure);
  });
}

// Translators: Beside a name, with little room.
export const wins = (count) => (count ? page("{count} win", "{count} wins", { count }) : "");
export const storyTitle = (turn) => STORY[turn.part](turn.number);
export const storyResult = (view, turn) => (turn.points ? signed(turn.points) : view.said.won_by);
export const holders = (names) => (names.length > 2 ? page("{count} player", "{count} players", { count: names.length }) : list(names));

export function turnResult(turn) {
  if (turn.banked) return signed(turn.banked);
  // Translators: How a turn ended, in the list of the last turns.
  const farkle = page("Farkle");
  return turn.penalty ? `${farkle} ${number(-turn.penalty)}` : farkle;
}
