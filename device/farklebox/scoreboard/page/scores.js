// Everyone's score, as lanes in a race.

import { byId, setText, showAll } from "./elements.js";
import { number, page } from "./language.js";
import { wins } from "./words.js";

const MOST_UNDER_LARGE_DICE = 3;
const MOST_IN_ONE_COLUMN = 6;
const GOLDEN_ANGLE = 137.5;
// A game of rounds has no target, so its track is this long for each round.
const USUAL_TURN = 500;

// On a wide screen the lanes share a band of this many rem, and each needs this many times its font size.
const BAND = { width: 56, height: 12.8 };
const LANE = { width: 12.5, height: 2.35, largestFont: 2 };

export function showScores(view) {
  const lanes = isLastTable(view) ? lastGame(view) : thisGame(view);
  const scores = lanes.map((lane) => lane.score);
  const best = Math.max(...scores);
  const hasWinner = lanes.some((lane) => lane.winner);
  // A finished game is measured by its winner.
  const length = hasWinner ? 1 : USUAL_TURN * view.rounds || view.target;
  const finish = Math.max(length, ...lanes.map((lane) => lane.score + lane.stake));
  const share = (points) => `${(100 * Math.max(points, 0)) / finish}%`;

  const list = byId("scores");
  list.setAttribute("aria-label", page("Scores"));
  arrange(list, lanes.length);
  showAll(list, "lane", lanes, (element, lane) => {
    element.classList.toggle("up", lane.up || lane.winner);
    element.classList.toggle("done", Boolean(lane.done));
    element.classList.toggle("winner", lane.winner);
    element.classList.toggle("leads", lane.score === best && best > Math.min(...scores) && (lane.winner || !hasWinner));
    element.setAttribute("aria-current", lane.up);
    element.style.setProperty("--hue", (45 + GOLDEN_ANGLE * lane.seat) % 360);
    setText(element.querySelector(".name"), lane.name);
    element.classList.toggle("champion", view.champions.includes(lane.seat));
    // Translators: For a screen reader: the cup beside the winner of the last game.
    element.querySelector(".cup").setAttribute("aria-label", page("Champion"));
    setText(element.querySelector(".wins span"), wins(view.series[lane.seat]));
    setText(element.querySelector(".tag"), lane.tag);
    setText(element.querySelector(".score"), number(lane.score));
    element.querySelector(".won").style.width = share(lane.score);
    element.querySelector(".hope").style.width = share(lane.score + lane.stake);
  });
}

// The lanes stay in seat order, so that everyone can find their own and see who is next.
function thisGame(view) {
  const lanes = view.order.map((seat) => ({
    seat,
    name: view.players[seat],
    score: view.scores[seat],
    stake: seat === view.roller && view.moment !== "farkle" ? view.stake : 0,
    up: seat === view.seat,
    winner: view.winners.includes(seat),
    done: view.final_round && seat !== view.seat && !view.last_turns.includes(seat),
    tag: tag(view, seat),
  }));
  return view.over ? ranked(lanes) : lanes;
}

// Between games the last result stays only while its players are seated. A new table sees itself instead.
function isLastTable({ moment, players, last_game: last }) {
  if (moment !== "between_games" || !last) return false;
  return last.players.length === players.length && last.players.every((name) => players.includes(name));
}

function lastGame({ players: seated, last_game: { players, scores, winners } }) {
  const lane = (name, index) => ({ seat: seated.indexOf(name), name, score: scores[index], stake: 0, up: false, winner: winners.includes(index) });
  return ranked(players.map(lane));
}

function ranked(lanes) {
  return lanes.sort((one, other) => other.winner - one.winner || other.score - one.score || one.seat - other.seat);
}

function tag(view, seat) {
  // Translators: A small tag beside a name.
  if (view.turns.length && !view.over && view.turns[0].knocks.some((knock) => knock.seat === seat)) return page("knocked back");
  // Translators: A small tag beside a name: this player has a last turn to come.
  if (view.last_turns.includes(seat)) return page("still to play");
  // Translators: A small tag beside a name: this player has not made a first bank.
  if (view.turns.length && !view.on_board[seat] && !view.over) return page("not on the board");
  // Translators: A small tag beside a name.
  return view.levels[seat] ? page("computer") : "";
}

// Chooses the number of columns that gives the largest print, or nearly so without an empty place.
function arrange(list, count) {
  let best = { merit: 0 };
  for (let columns = 1; columns <= Math.max(count, 1); columns++) {
    const rows = Math.ceil(count / columns);
    const font = Math.min(BAND.width / columns / LANE.width, BAND.height / rows / LANE.height, LANE.largestFont);
    const merit = rows * columns === count ? font : 0.85 * font;
    if (merit > best.merit) best = { merit, font, columns, rows };
  }
  list.style.setProperty("--columns", best.columns);
  list.style.setProperty("--rows", best.rows);
  list.style.setProperty("--lane", best.font);
  document.body.classList.toggle("several", count > MOST_UNDER_LARGE_DICE);
  document.body.classList.toggle("crowded", count > MOST_IN_ONE_COLUMN);
}
