// Puts a view into words, for the eye, for a screen reader and for the voice.

const GOALS = { board: "to get on the board", bank: "to bank", lead: "to take the lead" };
const MOST_NAMES = 4;
const MOST_SEATED_NAMES = 8;

export const NOTICES = {
  away: "The box is away. This page will pick up again by itself.",
  full: "Too many screens are watching already. Close one of them.",
  off: "The scoreboard is switched off. To switch it on, hold KEEP on the box and choose Settings, then Scoreboard.",
  unsaved: "The box cannot save, so the scoreboard has stopped at the last saved move.",
};

export const SOUND = { start: "Sound and stay awake", onlyAwake: "Stay awake", mute: "Mute", unmute: "Sound on", hello: "Sound is on." };

export const FORM = {
  links: { names: "Type the players’ names", wifi: "Choose your home Wi-Fi", backup: "Save a backup" },
  mistyped: "A code has six digits. Check the one above against the box.",
  unreachable: "The box cannot be reached. Check that this phone is on the same Wi-Fi.",
};

export const BACKUP = {
  press: "Now press ROLL on the box, which is labelled SEND.",
  saved: (file) => `The backup is ${file}, in this phone’s downloads. Keep it safe.`,
};

const NOT_JOINED = {
  wrong_password: (name) => `That is not the password of ${name}. Check its capitals and spaces, and send it again.`,
  not_found: (name) => `The box cannot find ${name}. Move it nearer to the router. Most Pis need a network on 2.4 GHz.`,
  cannot_write: (name) => `The box cannot remember ${name}, because its card is full or cannot be written.`,
  failed: (name) => `The box has not joined ${name}. Send it again, and press ROLL on the box.`,
};

export const WIFI = {
  other: "Another, or a hidden one…",
  unsupported: (name) => `${isolated(name)} (the box cannot join this kind)`,
  noPassword: "This network needs its password. It is often printed on the router.",
  shown: "Now press ROLL on the box, which is labelled JOIN.",
  trying: (name) => `The box is trying ${isolated(name)}, and its panel will say how that went. If it has joined, put this phone on that Wi-Fi too. If not, join the box’s own Wi-Fi again.`,
  seeTheBox: "The box is no longer asking for a network. Its panel says whether it has joined.",
  failed: (name, trouble) => (NOT_JOINED[trouble] || NOT_JOINED.failed)(isolated(name)),
};

export const NAMES = {
  shown: "The names are on the box. Press its ROLL button to take them.",
  sentBack: "The box did not take the names. Correct them, and send them again.",
};

const FEATS = {
  first_win: (name) => `A first win for ${name}!`,
  fastest_solo: (name, turns) => `${name} sets a family record: ${turns} turns!`,
  best_of_ten: (name, points) => `${name} sets a family record: ${points} in ten rounds!`,
  best_turn: (name, points) => `${name} sets a family record: ${points} in one turn!`,
  most_piggybacks: (name, chain) => `${name} sets a family record: ${chain} piggybacks in a row!`,
  comeback: (name, points) => `${name} comes back from ${points} behind!`,
  lead: (name) => `${name} takes the lead!`,
};

const STORY = {
  best_turn: (turn) => `Best turn (no. ${turn})`,
  worst_farkle: (turn) => `Worst Farkle (no. ${turn})`,
  deciding_turn: (turn) => `Deciding turn (no. ${turn})`,
};

// Keeps a name that is written from right to left from reordering the sentence around it.
const isolated = (name) => (/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069]/.test(name) ? `\u2068${name}\u2069` : name);

export const number = (points) => points.toLocaleString("en").replace("-", "−");
export const signed = (points) => (points < 0 ? number(points) : `+${number(points)}`);
const capital = (text) => `${text[0].toUpperCase()}${text.slice(1)}`;
export const sentence = (text) => `${capital(text)}.`;
const countOfDice = (count) => (count === 1 ? "1 die" : `${count} dice`);
const nameOf = (view, seat) => isolated(view.players[seat]);

export function list(names, most = MOST_NAMES) {
  const shown = names.map(isolated);
  if (shown.length > most) shown.splice(most - 1, Infinity, `${shown.length - most + 1} more`);
  const last = shown.pop();
  return shown.length ? `${shown.join(", ")} and ${last}` : last;
}

const namesOf = (game, seats) => list(seats.map((seat) => game.players[seat]));
const bestScore = (view) => Math.max(...view.order.map((seat) => view.scores[seat]));
const aim = (view) => (view.exact && bestScore(view) === view.target ? "match" : "beat");

export function goal(view) {
  if (view.over) return "Game over";
  if (view.play_off) return "Play-off";
  if (view.rounds) {
    if (view.final_round) return "Last round";
    return view.round ? `Round ${view.round} of ${view.rounds}` : `${view.rounds} rounds`;
  }
  if (view.final_round) return `Final round: ${aim(view)} ${number(bestScore(view))}`;
  return `Race to ${view.exact ? "exactly " : ""}${number(view.target)}`;
}

// Sets the leader of the series against the runner-up.
export function series(view) {
  const [most, nextMost] = view.order.map((seat) => view.series[seat]).sort((one, other) => other - one);
  if (!most) return "";
  const leaders = view.order.filter((seat) => view.series[seat] === most);
  if (leaders.length === 1) return `${nameOf(view, leaders[0])} leads the series ${most} to ${nextMost}`;
  if (leaders.length === view.order.length) return `The series is tied ${most} to ${most}`;
  return leaders.length === 2 ? `${namesOf(view, leaders)} tie ${most} to ${most}` : `${leaders.length} players tie ${most} to ${most}`;
}

// Each feat gets one sentence, however many have shared the win.
export function highlights(view) {
  const feats = [...new Set(view.highlights.map(({ feat }) => feat))];
  return feats.map((feat) => {
    const all = view.highlights.filter((each) => each.feat === feat);
    const seats = (feat === "first_win" ? all : all.slice(0, 1)).map(({ seat }) => seat);
    return FEATS[feat](namesOf(view, seats), number(all[0].figure));
  });
}

export const wins = (count) => (count === 1 ? "1 win" : count ? `${count} wins` : "");
export const storyTitle = (turn) => STORY[turn.part](turn.number);
export const storyResult = (view, turn) => (turn.points ? signed(turn.points) : view.won_by);
export const namesSeated = (view) => `At the table now: ${list(view.players, MOST_SEATED_NAMES)}.`;

// Returns the stage's words: a headline, a line under it, a large figure, and the figure's reason.
// `news` stands in for the figure where there is none. It is how a Farkle with real dice gets its moment.
export function stage(view) {
  const roller = view.roller === null ? "" : nameOf(view, view.roller);
  const turn = { headline: `${roller}’s turn`, subline: need(view), figure: view.stake ? number(view.stake) : "" };
  switch (view.moment) {
    case "between_games":
      return betweenGames(view);
    case "paused":
      return { headline: "Play on?", subline: "This game is waiting on the box" };
    case "roll_off":
      return rollOff(view);
    case "turn_start":
      return { ...turn, ...offer(view), news: lastTurn(view) };
    case "real_dice": {
      const subline = ["Real dice", need(view)].filter(Boolean).join(" · ");
      return { ...turn, subline, ...(view.stake ? { reason: "counted" } : offer(view)), news: lastTurn(view) };
    }
    case "tumble":
      if (view.roller === null) return rollOff(view);
      if (view.pending) return { ...turn, figure: `+${number(view.pending)}`, reason: "if this roll scores" };
      return { ...turn, reason: view.stake ? "at stake" : "" };
    case "rolled":
      return { ...turn, reason: view.combination || (view.stake ? "at stake" : "") };
    case "and_rolling":
      return { ...turn, headline: `${number(view.stake)} and rolling!`, subline: allAgain(view, roller), reason: view.combination, shout: true };
    case "single_six": {
      const reason = view.pending ? `Score to take ${number(view.pending)}` : "is safe, and rolling";
      return { ...turn, headline: "Single six!", subline: allAgain(view, roller), reason, shout: true };
    }
    case "farkle":
      return farkle(view, roller);
    case "final_round": {
      const headline = view.rounds ? "Last round!" : "Final round!";
      const reason = view.order.length > 1 ? `to ${aim(view)}` : "so far";
      return { headline, subline: stillToPlay(view), figure: number(bestScore(view)), reason, shout: true };
    }
    case "knock_back":
      return knockBack(view);
    case "play_off": {
      const subline = `${namesOf(view, [view.seat, ...view.last_turns])} have one more turn each`;
      return { headline: "Play-off!", subline, figure: number(view.scores[view.seat]), reason: "each", shout: true };
    }
    case "winner": {
      if (view.won_by) return { headline: `${nameOf(view, view.winners[0])} wins!`, figure: `${capital(view.won_by)}!`, reason: "in one roll", shout: true };
      const verb = view.players.length === 1 ? "finishes" : view.winners.length > 1 ? "win" : "wins";
      const headline = `${namesOf(view, view.winners)} ${verb}!`;
      return { headline, figure: number(view.scores[view.winners[0]]), reason: "points", shout: true };
    }
    default:
      return turn;
  }
}

function need({ need }) {
  if (!need) return "";
  if (need.goal !== "exact") return `Needs ${number(need.points)} ${GOALS[need.goal]}`;
  if (need.points < 0) return `Too many by ${number(-need.points)}`;
  return need.points ? `Needs exactly ${number(need.points)}` : "On the target!";
}

function stillToPlay(view) {
  const seats = [view.seat, ...view.last_turns];
  if (seats.length < view.order.length - 1) return `Still to play: ${namesOf(view, seats)}`;
  return view.order.length > 1 ? "One more turn each" : "One more turn";
}

function knockBack(view) {
  const [turn] = view.turns;
  const [{ score }] = turn.knocks;
  const level = turn.knocks.filter((knock) => knock.score === score).map((knock) => knock.seat);
  const others = turn.knocks.filter((knock) => knock.score !== score).map((knock) => `${nameOf(view, knock.seat)} to ${number(knock.score)}`);
  const reason = [`is left for ${namesOf(view, level)}`, list(others)].filter(Boolean).join(" · ");
  const subline = `${nameOf(view, turn.seat)} landed on ${number(turn.score)}`;
  return { headline: "Knocked back!", subline, figure: number(score), reason, farkle: true, shout: true };
}

function lastTurn(view) {
  const [turn] = view.turns;
  if (!turn) return undefined;
  const name = nameOf(view, turn.seat);
  if (turn.penalty) return { figure: number(-turn.penalty), reason: `${name}’s third Farkle in a row`, farkle: true };
  return { figure: turn.banked ? turnResult(turn) : "Farkle!", reason: `for ${name}`, farkle: !turn.banked };
}

function allAgain(view, roller) {
  return [`${roller} has all the dice again`, need(view)].filter(Boolean).join(" · ");
}

function offer(view) {
  const { offer, pending } = view;
  if (pending) return { figure: `+${number(pending)}`, reason: "from the piggyback, if the roll scores" };
  if (!offer) return {};
  const dice = `${nameOf(view, offer.banker)}’s ${offer.dice ? countOfDice(offer.dice) : "dice"}`;
  return { figure: `+${number(offer.points)}`, reason: offer.chosen ? `Piggybacking on ${dice}` : `Piggyback on ${dice}?` };
}

function rollOff(view) {
  const highest = view.dice.filter((die) => die.look === "kept");
  if (highest.length === 1) return { headline: `${nameOf(view, highest[0].seat)} starts!`, shout: true };
  if (highest.length) return { headline: "A tie!", subline: `${namesOf(view, highest.map((die) => die.seat))} roll again` };
  return { headline: view.dice.length ? "Roll-off" : "Who starts?", subline: "The highest die starts" };
}

function farkle(view, roller) {
  const subline = view.seat === null ? "That was the last turn" : `Next: ${nameOf(view, view.seat)}`;
  const words = { headline: view.too_many ? "Too many!" : "Farkle!", subline, reason: `Nothing for ${roller}` };
  if (view.penalty) return { ...words, figure: number(-view.penalty), reason: `${roller}’s third in a row` };
  if (view.too_many && view.need.points) return { ...words, figure: number(view.need.points), reason: `was all that ${roller} needed` };
  if (view.stake) return { ...words, figure: number(view.stake), reason: `lost by ${roller}` };
  return view.pending ? { ...words, figure: number(view.pending), reason: `missed by ${roller}` } : words;
}

function betweenGames(view) {
  const last = view.last_game;
  const isCrowd = view.players.length > MOST_SEATED_NAMES;
  const seated = isCrowd ? `Next game: ${view.players.length} players` : `Next game: ${list(view.players, MOST_SEATED_NAMES)}`;
  const subline = view.players.length ? seated : "Nobody is seated yet";
  if (!last) return { headline: "Ready to play", subline, reason: view.records.length || view.asks_for ? "" : "Press ROLL on the box to start" };
  return { headline: `${namesOf(last, last.winners)} ${last.players.length > 1 ? "won" : "played"} the last game`, subline };
}

export function turnResult(turn) {
  if (turn.banked) return signed(turn.banked);
  return turn.penalty ? `Farkle ${number(-turn.penalty)}` : "Farkle";
}

// The calls are short, because the table has the panel and the page to look at.

export const turnCall = (view) => `${nameOf(view, view.seat)}’s turn.`;
export const seriesCall = (view) => series(view) && `${series(view)}.`;

export function endOfTurnCall(view) {
  const [turn] = view.turns;
  const name = nameOf(view, turn.seat);
  const lost = view.moment === "farkle" ? view.stake : 0;
  if (turn.banked) return `${name} banks ${turn.banked}.`;
  if (turn.penalty) return `A third Farkle costs ${name} ${turn.penalty}!`;
  if (view.too_many) return `Too many for ${name}!`;
  return lost ? `Farkle! ${name} loses ${lost}.` : `Farkle for ${name}!`;
}

export function momentCall(view) {
  switch (view.moment) {
    case "and_rolling":
      return `${view.stake} and rolling!`;
    case "single_six":
      return view.stake ? `Single six! ${view.stake} and rolling!` : "Single six!";
    case "final_round":
      if (view.order.length === 1) return stage(view).headline;
      return `${stage(view).headline} ${bestScore(view)} to ${aim(view)}.`;
    case "knock_back":
      return `That knocks back ${namesOf(view, view.turns[0].knocks.map((knock) => knock.seat))}!`;
    case "play_off":
      return stage(view).headline;
    case "winner":
      return view.won_by ? `${capital(view.won_by)}! ${stage(view).headline}` : stage(view).headline;
    default:
      return "";
  }
}

// Returns what a screen reader says on going from one view to the next. Dice in the air get no words.
export function announcement(before, view) {
  if (view.moment === "tumble") return "";
  const parts = [];
  const [turn] = view.turns;
  const earlier = before && before.turns.length ? before.turns[0].number : 0;
  if (before && turn && turn.number > earlier && view.moment !== "farkle") {
    const name = nameOf(view, turn.seat), score = number(turn.score);
    if (turn.banked) parts.push(`${name} banked ${number(turn.banked)}, and has ${score}`);
    else if (turn.penalty) parts.push(`${name} lost ${number(turn.penalty)} to a third Farkle, and has ${score}`);
    else parts.push(`${name} Farkled, and has ${score}`);
  }
  if (!view.over && before && !before.highlights.length) parts.push(...highlights(view));
  const { headline, subline, figure, reason } = stage(view);
  const faces = (dice) => dice.map((die) => (die.seat === null ? die.face : `${nameOf(view, die.seat)} ${die.face}`)).join(", ");
  const landed = view.dice.filter((die) => die.face);
  const sameRoll = before && before.moment !== "tumble" && landed.length && faces(before.dice) === faces(view.dice);
  if (landed.length && !sameRoll) parts.push(`${view.roller === null ? "Rolled" : `${nameOf(view, view.roller)} rolled`} ${faces(landed)}`);
  const isCounting = view.moment === "real_dice" && view.stake > 0;
  if (view.moment !== "rolled" && !isCounting) parts.push(headline);
  if (view.combination) {
    const kept = landed.some((die) => die.look === "kept");
    parts.push(`${kept ? "Keeping" : "Suggested:"} ${view.combination.toLowerCase()}`, `${figure} at stake`);
  } else {
    parts.push([figure, reason].filter(Boolean).join(" "));
  }
  if (view.over) parts.push(...highlights(view), series(view));
  return [...parts, isCounting ? need(view) : subline].filter(Boolean).map((part) => (/[!?]$/.test(part) ? part : `${part}.`)).join(" ");
}
