"""Where both of the app's programs start."""

import ctypes
import os
import sys

# The bootloader puts our libraries first in a search that git, Claude Code and the browser would inherit.
os.add_dll_directory(sys._MEIPASS)
ctypes.windll.kernel32.SetDllDirectoryW(None)

from rimtattler.app.launch import main  # noqa: E402

main()
