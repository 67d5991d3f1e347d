"""``yogah lab``"""

import argparse
from typing import TYPE_CHECKING

from game import library, ui
from game.cli import batches
from game.cli.support import UsageError
from game.content.file_kinds import Kind, refuse_other_kinds
from game.content.packs import scenario_file
from game.content.scenarios import find_scenario
from game.content.yaml_reader import MAX_SIZE
from game.core.names import slug, unknown
from game.core.storage import read_bounded
from game.lab.batch import LAB_GAMES

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scene import Scene


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=LAB_GAMES)


def run(args: argparse.Namespace) -> int:
    # A scenario with errors opens, to be mended while the lab watches. A missing one is refused.
    path = scenario_file(find_scenario(args.scenario))
    refuse_other_kinds(path, Kind.SCENARIO)
    read_bounded(path, MAX_SIZE)
    if args.layout:
        names = [layout.name for layout in library.layouts(args.scenario)]
        if slug(args.layout) not in names:
            raise UsageError(unknown("layout", args.layout, names))
    cluster = batches.start_workers(args) if args.scheduler else None

    def lab(app: "App") -> "Scene":
        from game.ui.lab import LabScene

        batch = batches.bots_of(args), args.games, args.seed
        return LabScene(app, args.scenario, *batch, args.jobs, args.layout, cluster)

    ui.launch(first=lab)
    return 0
