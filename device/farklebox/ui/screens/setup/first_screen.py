"""The way in: one press starts a game with the last table."""

from ....locale import phrase
from ....model.settings import Settings
from ...draw.canvas import CENTRE, RIGHT, WIDTH, Canvas
from ...draw.dice import die
from ...draw.font import BANNER, BODY, BOLD, SMALL, TITLE, Font
from ...intents import Do, Open, Place, StartGame
from ...state import State
from ...widgets.night_words import series_in_words
from ...widgets.rule_words import length_in_words, rules_in_words
from ...widgets.save_words import fault_on_one_line
from ...widgets.screen import Action, Actions, Screen
from .seating import head_start_under


class FirstScreen(Screen):
    has_menu = True

    def draw(self, canvas: Canvas, state: State) -> None:
        settings = state.settings
        names = [member.name for member in settings.roster.seated]
        _draw_heading(canvas, series_in_words(names, state.series.wins))
        left = canvas.text(2, 40, str(len(names)), BANNER) + 8
        room = WIDTH - left
        baselines: tuple[int, ...]
        size, rules = canvas.print, _rules_in_words(settings)
        if size.rows > 3:
            # Translators: After the figure, which is drawn larger.
            spare = (
                room - canvas.text(left, 25, phrase.remark("player", "players", count=len(names)), BODY) - 4
            )
            canvas.text(RIGHT, 25, canvas.first_that_fits(rules, SMALL, spare), SMALL, "right")
            lines, rules = _two_lines(canvas, names, SMALL, room), ()
            baselines, fonts = ((35, 43), size.row[1:]) if len(lines) == 2 else ((38,), size.row)
        else:
            lines, baselines, fonts = _two_lines(canvas, names, size.row[0], room), (29, 42), size.row
        for baseline, line in zip(baselines, lines, strict=False):
            canvas.text(left, baseline, line, fonts, room=room)
        last_line = _last_line(state) or rules or (phrase.line("hold KEEP for the menu"),)
        canvas.text(CENTRE, 53, canvas.first_that_fits(last_line, SMALL, WIDTH), SMALL, "centre")

    def actions(self, state: State) -> Actions:
        seated = state.settings.roster.seated
        keep = Action(phrase.button("+PLAYER"), Do.ADD_GUEST)
        if not all(member.is_guest for member in seated):
            keep = Action(phrase.button("MENU"), Do.NOTHING, refusal=phrase.banner("Hold KEEP for the menu"))
        return (
            Action(phrase.button("START"), StartGame(seated)),
            keep,
            # Translators: The list of who plays.
            Action(phrase.button("SEATS"), Open(Place.SEAT_LIST)),
        )


def _draw_heading(canvas: Canvas, series: tuple[str, ...]) -> None:
    """The series takes the place of the box's name, once this table has one."""
    canvas.underline_header()
    if words := canvas.first_that_fits(series, SMALL, WIDTH):
        canvas.text(CENTRE, 11, words, (*canvas.print.banner, SMALL), "centre")
        return
    # Translators: The name of the game: 8 letters are large, and 12 still fit.
    canvas.text(CENTRE, 12, phrase.title("FARKLE"), (TITLE, BOLD, BODY), "centre", room=66)
    for x, face in ((4, 1), (19, 5), (98, 5), (113, 1)):
        canvas.stamp(die(face, 11, solid=True), x, 2)


def _two_lines(canvas: Canvas, names: list[str], font: Font, room: int) -> list[str]:
    """List as many names as two lines hold, and count the rest."""
    lines: list[list[str]] = []
    for name in names:
        if lines and font.width(", ".join((*lines[-1], name, "")).rstrip()) <= room:
            lines[-1].append(name)
        else:
            lines.append([name])
    first, *rest = (phrase.joined(", ", line) for line in lines or [[]])
    if len(rest) > 1:
        count = len(names) - len(lines[0])
        more = (phrase.remark("and {count} more", "and {count} more", count=count), f"+{count}")
        return [phrase.layout("{names},", names=first), canvas.first_that_fits(more, font, room)]
    return [phrase.layout("{names},", names=first), *rest] if rest else [first]


def _rules_in_words(settings: Settings) -> tuple[str, ...]:
    rules, names = settings.rules, rules_in_words(settings.rules, settings.preset)
    if not rules.preset:
        # Translators: Short for "house rules".
        return (*names, phrase.remark("house"))
    if rules.rounds:
        return (length_in_words(rules), *names)
    # Translators: The field is the name of a set of rules, such as "quick" or "german".
    return () if rules.preset == "sheet" else (phrase.remark("{preset} rules", preset=names[0]), *names)


def _last_line(state: State) -> tuple[str, ...]:
    """Give wordings of whatever matters most before START, from the longest to the shortest."""
    if state.fault:
        why = fault_on_one_line(state.fault, state.language)
        return (phrase.line("NOT SAVED: {why}", why=why), phrase.line("NOT SAVED"))
    rules = state.settings.rules
    ahead = [player for player in state.settings.roster.table if player.head_start]
    if cut := [player for player in ahead if head_start_under(player, rules) < player.head_start]:
        points, name = head_start_under(cut[0], rules), cut[0].name
        # Translators: A head start that is too high for these rules.
        alone = phrase.line("{name}'s start is cut to {points}", name=name, points=points)
        anyone = phrase.line("Head start cut to {points}", points=points)
        return (alone, anyone) if len(cut) == 1 else (anyone,)
    starts = phrase.joined(
        ", ", (phrase.layout("{name} +{points}", name=each.name, points=each.head_start) for each in ahead)
    )
    rollers = [player.name for player in state.settings.roster.table if player.real_dice]
    names = phrase.joined(", ", rollers)
    if ahead and rollers:
        return (
            # Translators: As in "Ann +500; real dice: Ben".
            phrase.line("{starts}; real dice: {names}", starts=starts, names=names),
            # Translators: How many players have a head start, and how many have real dice.
            phrase.line("{ahead} ahead, {rollers} real dice", ahead=len(ahead), rollers=len(rollers)),
        )
    if ahead:
        return (
            phrase.line("Head start: {starts}", starts=starts),
            starts,
            phrase.line("{count} has a head start", "{count} have a head start", count=len(ahead)),
        )
    if rollers:
        return (
            phrase.line("Real dice: {names}", names=names),
            phrase.line("{count} has real dice", "{count} have real dice", count=len(rollers)),
        )
    return ()
