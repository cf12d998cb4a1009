"""How other programs are started."""

import subprocess
import sys


def without_a_window() -> int:
    """The `creationflags` that keep a console from flashing up over the game. In a terminal, it can still prompt."""
    if sys.platform == "win32":
        import win32console

        return 0 if win32console.GetConsoleWindow() else subprocess.CREATE_NO_WINDOW
    return 0
