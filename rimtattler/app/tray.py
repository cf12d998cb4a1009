"""The icon beside Windows' clock, which shows that the app is running, and opens or quits it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

import win32api
import win32con
import win32gui

WINDOW_CLASS = "TattlerTray"
_ON_ICON = win32con.WM_APP


@contextmanager
def tray_icon(on_open: Callable[[], None], on_quit: Callable[[], None]) -> Iterator[None]:
    tray = _Tray(on_open, on_quit)
    Thread(target=tray.run, name="tray", daemon=True).start()
    try:
        yield
    finally:
        tray.remove()


class _Tray:
    """Windows reports clicks on the icon to a window. Ours is never shown."""

    def __init__(self, on_open: Callable[[], None], on_quit: Callable[[], None]) -> None:
        self._on_open, self._on_quit = on_open, on_quit
        self._window = 0

    def run(self) -> None:
        window_class = win32gui.WNDCLASS()
        window_class.lpszClassName = WINDOW_CLASS
        window_class.lpfnWndProc = {
            _ON_ICON: self._clicked,
            win32con.WM_CLOSE: self._closed,
            # Sent when Explorer restarts, having forgotten every icon.
            win32gui.RegisterWindowMessage("TaskbarCreated"): self._show,
        }
        win32gui.RegisterClass(window_class)
        self._window = win32gui.CreateWindow(WINDOW_CLASS, "Tattler", 0, 0, 0, 0, 0, 0, 0, 0, None)
        self._show()
        win32gui.PumpMessages()

    def remove(self) -> None:
        with suppress(win32gui.error):
            win32gui.Shell_NotifyIcon(win32gui.NIM_DELETE, (self._window, 0))

    def _show(self, *_: int) -> int:
        _large, (small,) = win32gui.ExtractIconEx(sys.executable, 0)
        shown = win32gui.NIF_ICON | win32gui.NIF_MESSAGE | win32gui.NIF_TIP
        # Just after log-in there is no taskbar yet. It says when it is there.
        with suppress(win32gui.error):
            win32gui.Shell_NotifyIcon(win32gui.NIM_ADD, (self._window, 0, shown, _ON_ICON, small, "Tattler"))
        return 0

    def _closed(self, *_: int) -> int:
        self._on_quit()
        return 0

    def _clicked(self, _window: int, _message: int, _icon: int, click: int) -> int:
        if click == win32con.WM_LBUTTONUP:
            self._on_open()
        elif click == win32con.WM_RBUTTONUP:
            self._offer({"Open the studio": self._on_open, "Quit Tattler": self._on_quit})
        return 0

    def _offer(self, choices: dict[str, Callable[[], None]]) -> None:
        menu = win32gui.CreatePopupMenu()
        for number, label in enumerate(choices, 1):
            win32gui.AppendMenu(menu, win32con.MF_STRING, number, label)
        # Otherwise a click elsewhere would not close the menu.
        with suppress(win32gui.error):
            win32gui.SetForegroundWindow(self._window)
        chosen = win32gui.TrackPopupMenu(menu, win32con.TPM_RETURNCMD, *win32api.GetCursorPos(), 0, self._window, None)
        win32gui.DestroyMenu(menu)
        if chosen:
            list(choices.values())[chosen - 1]()


def alert(message: str) -> None:
    win32api.MessageBox(0, message, "Tattler", win32con.MB_ICONERROR | win32con.MB_SETFOREGROUND)
