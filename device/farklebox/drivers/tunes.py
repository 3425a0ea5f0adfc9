"""The box's sounds. They lie between 0.5 and 4 kHz, where a small piezo can be heard."""

from ..model.effects import Sound

Note = tuple[int, float]
"""A note is its pitch in hertz, which is 0 for a rest, and its length in seconds."""


def _tune(score: str) -> tuple[Note, ...]:
    """Read notes such as `E6:80`: name, octave and milliseconds. `-` is a rest."""
    notes = []
    for word in score.split():
        name, milliseconds = word.split(":")
        hertz = 0.0
        if name != "-":
            semitones = "C.D.EF.G.A.B".index(name[0]) + name.count("#") + 12 * int(name[-1])
            hertz = 440 * 2 ** ((semitones - 57) / 12)
        notes.append((round(hertz), int(milliseconds) / 1000))
    return tuple(notes)


TUNES = {
    Sound.READY: _tune("A6:50 C7:50 F7:90"),
    Sound.RATTLE: _tune("G7:8 -:24 D7:8 -:16 A7:8 -:34 C7:8 -:22 F7:8 -:44 D7:8 -:56 G7:8 -:70 C7:10"),
    Sound.KEEP: _tune("E7:28"),
    Sound.BANK: _tune("G6:55 D7:55 B6:90"),
    Sound.GOOD_BANK: _tune("B6:55 G6:55 D7:55 -:20 B6:45 G7:130"),
    Sound.BIG_BANK: _tune("G6:55 B6:55 D7:55 G7:110 -:30 D7:55 E7:55 F#7:55 G7:200"),
    Sound.HUGE_BANK: _tune(
        "G5:55 B5:55 D6:55 G6:55 B6:55 D7:55 G7:130 -:40 E7:70 F#7:70 G7:70 A7:70 -:30 G7:70 A7:70 B7:280"
    ),
    Sound.AND_ROLLING: _tune("D6:50 F#6:50 A6:50 E6:50 G6:50 B6:50 F#6:50 A6:50 D7:150"),
    Sound.FARKLE: _tune("F6:90 B5:90 -:30 F5:200"),
    Sound.COSTLY_FARKLE: _tune("A6:90 D#6:90 -:30 F6:90 B5:90 -:30 D#5:300"),
    Sound.RUINOUS_FARKLE: _tune(
        "C#7:90 G6:90 -:30 A#6:90 E6:90 -:60 G5:220 -:30 F#5:220 -:30 F5:220 -:30 E5:70 D#5:70 E5:70 D5:380"
    ),
    Sound.FINAL_ROUND: _tune("E6:110 -:40 E6:110 -:40 A#6:230 -:80 E6:110 -:40 E6:110 -:40 B6:340"),
    Sound.WIN: _tune(
        "D6:100 G6:100 A6:100 B6:200 -:30 G6:100 B6:100 C7:100 D7:200 -:30 B6:100 E7:140 F#7:140 G7:460"
    ),
    Sound.COMPUTER_WINS: _tune("C6:70 -:50 C7:70 -:50 C6:70 -:130 G#5:140 -:30 G5:260"),
}
