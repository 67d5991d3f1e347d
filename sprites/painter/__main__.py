"""``python -m sprites.painter [PART...]`` makes the committed pictures and sounds again."""

import argparse
import importlib

PARTS = (
    "emblems",
    "cards",
    "skills",
    "pieces",
    "marks",
    "medals",
    "title",
    "sounds",
    "music",
    "boards",
    "hellboy",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sprites.painter", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all if none")
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f'there is no part "{part}"; choose from {", ".join(PARTS)}')
    for part in parts:
        print(f"Making the {part}", flush=True)
        importlib.import_module(f"sprites.painter.{part}").paint_all()


if __name__ == "__main__":
    main()
