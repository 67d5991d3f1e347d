"""The long run: how many drawn scenarios pass, and which words they never tried."""

import argparse
import gc
import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

from tests.conan.generator import words
from tests.conan.generator.trial import trial


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.conan.generator", description=__doc__)
    parser.add_argument("count", type=int, help="how many seeds")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--games", type=int, default=3, help="to play of each scenario")
    parser.add_argument("--positions", type=int, default=4, help="to check in each")
    options = parser.parse_args()
    home, results, failed = Path(tempfile.mkdtemp(prefix="drawn-")), [], []
    os.environ["YOGAH_HOME"] = str(home)  # no house file
    gc.set_threshold(50_000)  # compiling makes many objects, and few of them are garbage
    for seed in range(options.first, options.first + options.count):
        (folder := home / str(seed)).mkdir()
        try:
            results.append(trial(seed, folder, options.games, options.positions))
        except Exception:
            failed.append(seed)
            print(f"Seed {seed} failed: {folder}\n{traceback.format_exc(limit=-6)}", flush=True)
        else:
            shutil.rmtree(folder)
    report(results, failed)
    if not failed:
        shutil.rmtree(home)
    return bool(failed)


def report(results, failed):
    print(f"{len(results)} of {len(results) + len(failed)} scenarios were valid and passed.")
    print(f"Failed seeds: {', '.join(map(str, failed)) or 'none'}")
    print(f"Special rules, besides the components': {sum(each.rules for each in results)}")
    print(f"Commands played: {sum(result.steps for result in results)}")
    print(f"Drawn again (refused, over at once, runaway): {sum(each.redrawn for each in results)}")
    vocabulary = words.vocabulary()
    written = {word for result in results for word in result.written}
    ran = {word for result in results for word in result.ran}
    print(f"Words: {len(vocabulary)}; written: {len(written)}; ran: {len(ran)}")
    for title, missing in (("Never written", vocabulary - written), ("Never ran", written - ran)):
        print(f"{title}: {', '.join(' '.join(word) for word in sorted(missing)) or 'none'}")


if __name__ == "__main__":
    sys.exit(main())
