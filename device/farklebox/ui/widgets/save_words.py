"""The panel's words for what the store has to say."""

from typing import assert_never

from ...locale import phrase
from ...locale.language import Language
from ...model.saving import (
    GameUnplayable,
    GameWaiting,
    Notice,
    SaveFault,
    SavesDamaged,
)

_FAULTS = {
    SaveFault.DISK_FULL: phrase.note("disk\nfull"),
    SaveFault.READ_ONLY: phrase.note("disk\nread-only"),
    # Translators: The saves are from a newer version of the program.
    SaveFault.NEWER_SAVES: phrase.note("newer\nsaves"),
    SaveFault.DISK_FAULT: phrase.note("disk\nfault"),
    SaveFault.BUSY: phrase.note("saves\nin use"),
    SaveFault.DAMAGED: phrase.note("repairing"),
}


def fault_in_words(fault: SaveFault) -> str:
    """Return one or two short lines."""
    return _FAULTS[fault]


def fault_on_one_line(fault: SaveFault, language: Language) -> str:
    return language.say(_FAULTS[fault]).replace("\n", " ")


def notice_title(notice: Notice) -> str:
    return phrase.banner("Saves damaged") if isinstance(notice, SavesDamaged) else phrase.banner("Sorry")


def notice_in_words(notice: Notice) -> tuple[str, ...]:
    match notice:
        case GameUnplayable():
            return (phrase.paragraph("That game cannot be continued. It is still in the saves."),)
        case GameWaiting():
            return (
                phrase.paragraph(
                    "The box kept failing to start. Your game is in the menu, among the unfinished games."
                ),
            )
        case SavesDamaged(games, names, had_snapshot):
            return (
                phrase.line("Kept {count} game.", "Kept {count} games.", count=games),
                phrase.line("Kept {count} name.", "Kept {count} names.", count=names),
                # Translators: Two lines at most.
                phrase.paragraph("The last game may be lost, or a part of it.")
                if had_snapshot
                else phrase.paragraph("Others may be lost."),
            )
    assert_never(notice)
