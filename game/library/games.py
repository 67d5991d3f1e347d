"""New games and saved ones."""

import operator
import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.content.file_kinds import Kind, expecting
from game.content.scenarios import catalogue
from game.core.errors import ContentError, Fault, FaultyData, dotted
from game.core.game import Game, ReplayMismatch
from game.core.key_order import in_order, key_order
from game.core.saves import FORMAT, Save, damaged, read_save
from game.core.source import Changes, Json, Source
from game.core.storage import PathLike
from game.library.drafts import Draft, read_draft, shipped_components
from game.library.rulesets import ruleset_class
from game.library.sources import compile_rules, open_source


def start(source: Source, seed: int | None = None) -> Game[Any]:
    """With no seed, every game is different."""
    seed = secrets.randbelow(10**9) if seed is None else operator.index(seed)
    return Game(compile_rules(source), source, seed)


def new(
    name_or_path: PathLike,
    seed: int | None = None,
    changes: Changes | None = None,
    layout: str | None = None,
) -> Game[Any]:
    """Raises ContentError."""
    return start(open_source(name_or_path, changes, layout), seed)


def load(path: PathLike) -> Game[Any]:
    """Raises ContentError, and never changes the file."""
    from pydantic import ValidationError  # slow to import, and the menu needs none of it

    with expecting(path, Kind.SAVE):
        save = read_save(path)
    try:
        if save.format < FORMAT:
            save = _upgraded(save)
        rules = compile_rules(save.source)
        state = rules.restore(save.snapshot)
        return Game.resumed(rules, save.source, save.seed, state, save.history)
    except ContentError as error:
        reasons = [problem.message for problem in error.problems]
    except FaultyData as error:
        reasons = str(error).splitlines()
    except ValidationError as error:
        reasons = [f"{dotted(('snapshot', *e['loc']))}: {e['msg']}" for e in error.errors()]
    except RecursionError:
        reasons = ["it is nested too deeply"]
    raise damaged(path, *reasons[:5])


def _upgraded(save: Save) -> Save:
    game = Draft.of(save.source).game
    source = _in_shipped_order(save.source, game) if save.order_lost else save.source
    try:
        upgrade = ruleset_class(game).upgrade_components
        source = replace(source, components=upgrade(source.components, shipped_components(game)))
        replayed = _replayed(source, save)
        order = key_order(replayed) if save.order_lost else []
        # An upgrade may both read the order of keys and rename them.
        snapshot = compile_rules(source).upgrade_snapshot(in_order(save.snapshot, order), replayed)
        snapshot = in_order(snapshot, order)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        message = f"it is not as format {save.format} was written ({error})"
        raise FaultyData([Fault(("snapshot",), message)]) from None
    return replace(save, format=FORMAT, source=source, snapshot=snapshot)


def _in_shipped_order(source: Source, game: str) -> Source:
    """Order its keys like the shipped scenario of that name, or like the shipped components."""
    for listing in catalogue():
        if listing.shipped and (listing.name, listing.game) == (source.name, game):
            shipped = read_draft(listing.path).source
            break
    else:
        shipped = Source(source.name, {}, shipped_components(game), {})
    return replace(
        source,
        scenario=in_order(source.scenario, key_order(shipped.scenario)),
        components=in_order(source.components, key_order(shipped.components)),
    )


def _replayed(source: Source, save: Save) -> Json:
    """The snapshot after as much of the history as still works."""
    again = start(source, save.seed)
    with suppress(ReplayMismatch):
        for step in save.history:
            again.repeat(step)
    return again.rules.snapshot(again.state)
