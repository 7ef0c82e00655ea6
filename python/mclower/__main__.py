"""The command, which the package holds."""

import os
import sys

from .library import COMMAND


def main() -> None:
    os.execv(COMMAND, ["mclower", *sys.argv[1:]])


if __name__ == "__main__":
    main()
