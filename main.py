"""Play from a checkout: ``python3 main.py``. The first run installs what the game needs."""

import sys

if __name__ == "__main__":
    import bootstrap

    bootstrap.prepare([__file__, *sys.argv[1:]])

    from game.cli import main

    sys.exit(main())
