import game
from benchmarks.goals.probes import passive


def play_turn(t, bot="veteran"):
    """Lets a bot decide for both seats until the turn passes. Returns what it chose."""
    player, side, chosen = game.bot(bot, seed=1), t.view["side"], []
    while t.game.seat and t.view["side"] == side:
        chosen.append(str(player.choose(t.game)))
        t.play(chosen[-1])
    return chosen


def play_out(match, **bots):
    players = {seat: game.bot(name, seed=match.seed) for seat, name in bots.items()}
    while match.seat:
        match.play(players[match.seat].choose(match))
    return match


def play_unopposed(match, side, bot="veteran"):
    """The other side does nothing. Returns what the bot chose."""
    player, chosen = game.bot(bot, seed=1), []
    while match.seat and len(chosen) < 400:
        is_own = match.seat == side
        command = player.choose(match) if is_own else passive(match)
        chosen += [str(command)] if is_own else []
        match.play(command)
    return chosen
