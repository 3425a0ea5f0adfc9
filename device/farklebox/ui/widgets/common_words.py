"""Words that many screens share."""

from ...locale import phrase

# Translators: The next row, page or screen.
NEXT = phrase.button("NEXT")
# Translators: The page or the key before this one.
PREV = phrase.button("PREV")
# Translators: Another page, or one more die.
MORE = phrase.button("MORE")
CHOOSE = phrase.button("CHOOSE")
# Translators: This button must be held down. It must not read like KEEP, which sets dice aside.
HOLD = phrase.button("HOLD")
# Translators: Take back the last press, or the last turn.
UNDO = phrase.button("UNDO")
# Translators: Add the turn's points to the score, and end the turn.
BANK = phrase.button("BANK")
ROLL = phrase.button("ROLL")
OK = phrase.button("OK")
DONE = phrase.button("DONE")
# Translators: A new game.
NEW = phrase.button("NEW")

# Translators: No amount: no head start, no least bank, no seat.
NONE = phrase.value("none")
REAL_DICE = phrase.value("real dice")

# Translators: The box is reading its saves.
READING = phrase.paragraph("Reading")
# Translators: The coach is working it out.
THINKING = phrase.paragraph("Thinking")
SAVES_UNREADABLE = phrase.paragraph("The saves\ncannot be read.")
NO_FINISHED_GAME = phrase.paragraph("No finished game has been saved yet.")
