"""The `permille` command, which the wheel installs."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command that this process's arguments give."""
    # Python's own handler would only be heard once the command had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["permille", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
