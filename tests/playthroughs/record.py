"""Record again the playthroughs that no longer replay, after a rule has changed on purpose.

    python -m tests.playthroughs.record

Each keeps its commands for as long as they stay legal, so the diff shows what the change did. To
add a playthrough, write a file of just the four header lines in ``recordings/``, and run this.
"""

from tests.playthroughs.players import player
from tests.playthroughs.transcript import (
    RECORDINGS,
    Transcript,
    first_difference,
    legal_line,
    read,
    write,
)

DECLINE = "accept"
MOST_NEW_OFFERS = 20


def offers_before(match, step):
    """How many new offers to decline before a recorded step, or None if it cannot be reached."""
    trial, first_legal = match.copy(), None
    for count in range(MOST_NEW_OFFERS):
        if legal_line(trial) == step.lines[0]:
            return count
        if first_legal is None and step.command in trial.legal():
            first_legal = count
        if DECLINE not in trial.legal():
            break
        trial.play(DECLINE)
    return first_legal


def record(header, old_steps=()):
    transcript = Transcript(header)
    match = transcript.match
    if header.is_save and old_steps:
        transcript.steps[0] = old_steps[0]  # No change of a rule may change what a save holds.
    for step in old_steps[1:]:
        offers = offers_before(match, step)
        if offers is not None:
            for command in [*[DECLINE] * offers, step.command]:
                transcript.play(command)
        elif step.command != DECLINE:  # An offer that is no longer made needs no answer.
            break
    chooser = player(header.player, header.seed)
    while match.seat and len(transcript.steps) <= header.limit:
        transcript.play(chooser.choose(match))
    return transcript.steps


def refresh(path):
    """Record one file again if it needs it, and say why."""
    header, steps = read(path)
    difference = first_difference(path) if steps else f"{path.name} is new"
    if difference:
        write(path, header, record(header, steps))
    return difference


def main():
    paths = sorted(RECORDINGS.glob("*.txt"))
    differences = list(filter(None, map(refresh, paths)))
    print(*differences, f"Recorded {len(differences)} of {len(paths)} again.", sep="\n\n")


if __name__ == "__main__":
    main()
