"""How long a 350-area map takes to load and paint, beside the village, and that it is playable.

Run it as ``python -m benchmarks.big_map``. Each load is timed in a new process, from before the
first import, so no cache flatters it.
"""

import argparse
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

SIDE = 150

SCENARIO = """\
format: 1
game: conan
title: The big map
map: big.tmx
turns: 12
first: heroes
heroes:
  - {{hero: conan, at: 1, carries: [sword]}}
  - {{hero: yogah, at: 2, carries: [halberd], spells: [teleportation]}}
overlord:
  reserve: 8
  fatigue: 3
  recovery: 5
  river:
    - {{unit: bossonian-guards, at: [3, 4, 5]}}
    - {{unit: bossonian-archers, at: [6, {last}]}}
exits: [{last}]
victory:
  heroes: {{fled: {{hero: yogah}}}}
  overlord: {{dead: yogah}}
  out-of-time: overlord
"""


def big_map(areas: int, scenery: float) -> str:
    """Irregular, wavy-edged areas; a share of them are walled huts, and as many again raised."""
    import shapely

    rng = random.Random(areas)
    columns = round((areas * 7 / 6) ** 0.5)
    rows = -(-areas // columns)
    page = shapely.box(0, 0, columns * SIDE, rows * SIDE)
    seeds = [
        [(place + rng.uniform(0.25, 0.75)) * SIDE for place in divmod(index, columns)[::-1]]
        for index in range(areas)
    ]
    cells = shapely.voronoi_polygons(shapely.MultiPoint(seeds), extend_to=page, ordered=True)

    def drawn(role: str, form: str, points: list[tuple[float, ...]], name: str = "") -> str:
        listed = " ".join(
            f"{x + rng.uniform(-1, 1):.1f},{y + rng.uniform(-1, 1):.1f}" for x, y in points
        )
        return f'<object name="{name}" type="{role}"><{form} points="{listed}"/>'

    objects = []
    for number, cell in enumerate(cells.geoms, 1):
        ring = list(cell.intersection(page).boundary.simplify(2).segmentize(30).coords)
        kind, level = rng.choices(
            [("hut", 0), ("rock-slide", 1), ("wall", 2), ("water", 0), ("ground", 0)],
            [scenery, scenery / 2, scenery / 2, scenery / 2, 1 - 2.5 * scenery],
        )[0]
        values = f'<property name="kind" value="{kind}"/><property name="level" value="{level}"/>'
        area = drawn("area", "polygon", ring[:-1], str(number))
        objects.append(f"{area}<properties>{values}</properties></object>")
        fences = {
            "hut": [("flap", ring[:3]), ("wooden-wall", ring[2:])],
            "wall": [("parapet", ring)],
        }
        objects += [drawn(it, "polyline", line) + "</object>" for it, line in fences.get(kind, [])]
    grid = f'width="{columns}" height="{rows}" tilewidth="{SIDE}" tileheight="{SIDE}"'
    return "\n".join([f"<map {grid}><objectgroup>", *objects, "</objectgroup></map>"])


def measure(name: str) -> str:
    start = time.process_time()
    from game.content.maps import compile_board, find_map, read_map

    board = compile_board(read_map(find_map(name)).shapes)
    loaded = time.process_time()
    from game.ui.scenery import board_picture

    ready = time.process_time()
    board_picture(board, None)
    painting = time.process_time() - ready
    counts = f"{len(board.areas):>6,} {len(board.passages):>8,} {len(board.crossings):>12,}"
    return f"{counts} {loaded - start:>7.2f} {painting:>8.2f}"


def play(scenario: Path) -> str:
    import game

    start = time.process_time()
    match, rng, commands = game.new(str(scenario), seed=1), random.Random(1), 0
    ready = time.process_time()
    while match.outcome is None:
        match.play(rng.choice(match.legal()))
        commands += 1
    return (
        f"A random game on it: set up in {ready - start:.2f} s, then {commands} commands in "
        f"{time.process_time() - ready:.2f} s. {match.outcome.reason}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--areas", type=int, default=350)
    areas = parser.parse_args().areas
    with (
        tempfile.TemporaryDirectory() as name,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh,
    ):
        folder = Path(name)
        (folder / "big.tmx").write_text(big_map(areas, scenery=0.12))
        (folder / "open.tmx").write_text(big_map(areas, scenery=0))
        (folder / "big.yaml").write_text(SCENARIO.format(last=areas))
        print("CPU seconds           areas  borders  sight lines    load    paint")
        for title, path in (
            ("village", "village"),
            ("big, all in sight", folder / "open.tmx"),
            ("big, with scenery", folder / "big.tmx"),
        ):
            print(f"{title:<20} {fresh.submit(measure, str(path)).result()}", flush=True)
        print(fresh.submit(play, folder / "big.yaml").result())


if __name__ == "__main__":
    main()
