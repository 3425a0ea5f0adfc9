"""The way in: one press starts a game with the last table."""

from ....model.settings import Settings
from ...draw.canvas import CENTRE, RIGHT, WIDTH, Canvas, first_that_fits, wrap
from ...draw.dice import die
from ...draw.font import BANNER, BODY, SMALL, TITLE, Font
from ...intents import Do, Open, Place, StartGame
from ...state import State
from ...widgets.night_words import series_in_words
from ...widgets.rule_words import length_in_words, origin
from ...widgets.save_words import fault_in_words
from ...widgets.screen import Action, Actions, Screen
from .seating import head_start_under

_NO_BREAK = "\u00a0"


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
            spare = room - canvas.text(left, 25, "player" if len(names) == 1 else "players", BODY) - 4
            canvas.text(RIGHT, 25, first_that_fits(rules, SMALL, spare), SMALL, "right")
            lines, rules = _two_lines(names, SMALL, room), ()
            baselines, fonts = ((35, 43), size.row[1:]) if len(lines) == 2 else ((38,), size.row)
        else:
            lines, baselines, fonts = _two_lines(names, size.row[0], room), (29, 42), size.row
        for baseline, line in zip(baselines, lines, strict=False):
            canvas.text(left, baseline, line, fonts, room=room)
        last_line = _last_line(state) or rules or ("hold KEEP for the menu",)
        canvas.text(CENTRE, 53, first_that_fits(last_line, SMALL, WIDTH), SMALL, "centre")

    def actions(self, state: State) -> Actions:
        seated = state.settings.roster.seated
        keep = Action("+PLAYER", Do.ADD_GUEST)
        if not all(member.is_guest for member in seated):
            keep = Action("MENU", Do.NOTHING, refusal="Hold KEEP for the menu")
        return (Action("START", StartGame(seated)), keep, Action("SEATS", Open(Place.SEAT_LIST)))


def _draw_heading(canvas: Canvas, series: tuple[str, ...]) -> None:
    """The series takes the place of the box's name, once this table has one."""
    canvas.underline_header()
    if words := first_that_fits(series, SMALL, WIDTH):
        canvas.text(CENTRE, 11, words, (*canvas.print.banner, SMALL), "centre")
        return
    canvas.text(CENTRE, 12, "FARKLE", TITLE, "centre")
    for x, face in ((4, 1), (19, 5), (98, 5), (113, 1)):
        canvas.stamp(die(face, 11, solid=True), x, 2)


def _two_lines(names: list[str], font: Font, room: int) -> list[str]:
    lines = wrap(", ".join(name.replace(" ", _NO_BREAK) for name in names), font, room)
    if len(lines) > 2:
        more = len(names) - lines[0].count(" ") - 1
        lines = [lines[0], first_that_fits((f"and {more} more", f"+{more} more"), font, room)]
    return [line.replace(_NO_BREAK, " ") for line in lines]


def _rules_in_words(settings: Settings) -> tuple[str, ...]:
    preset, began = settings.rules.preset, origin(settings.rules, settings.preset)
    if preset:
        if settings.rules.rounds:
            return (length_in_words(settings.rules), preset)
        return () if preset == "sheet" else (f"{preset} rules", preset)
    return (f"{began} + house", f"{began}+", "house")


def _last_line(state: State) -> tuple[str, ...]:
    """Give wordings of whatever matters most before START, from the longest to the shortest."""
    if state.fault:
        return (f"NOT SAVED: {' '.join(fault_in_words(state.fault))}",)
    rules = state.settings.rules
    ahead = [player for player in state.settings.roster.table if player.head_start]
    if cut := [player for player in ahead if head_start_under(player, rules) < player.head_start]:
        points, name = head_start_under(cut[0], rules), cut[0].name
        alone = (f"{name}'s start is cut to {points}", f"{name} is cut to {points}") if len(cut) == 1 else ()
        return (*alone, f"Head start cut to {points}")
    starts = ", ".join(f"{player.name} +{player.head_start}" for player in ahead)
    rollers = [player.name for player in state.settings.roster.table if player.real_dice]
    if ahead and rollers:
        both = f"real dice: {', '.join(rollers)}"
        return (
            f"{starts}; {both}",
            f"{len(ahead)} ahead; {both}",
            f"{len(ahead)} ahead, {len(rollers)} real dice",
        )
    if ahead:
        return (f"Head start: {starts}", starts, f"{len(ahead)} have a head start")
    if rollers:
        return (f"Real dice: {', '.join(rollers)}", f"{len(rollers)} have real dice")
    return ()
