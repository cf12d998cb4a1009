"""Stock Firefox, driven over its Marionette protocol. Playwright drives only a patched build of its own."""

import json
import shutil
import socket
import subprocess
from itertools import count

import pytest

from studio_client import eventually

_KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c"}
_PREFERENCES = {"marionette.port": 0, "dom.w3c_touch_events.enabled": 1, "general.smoothScroll": False}


class FirefoxTab:
    """Has the same methods as `ChromiumTab`, so that one test runs in both."""

    def __init__(self, connection):
        self._stream, self._ids = connection.makefile("rwb"), count()
        self._receive()
        self._send("WebDriver:NewSession")

    def open(self, url, viewport):
        self._send("WebDriver:Navigate", url="about:blank")
        self._send("WebDriver:ReleaseActions")
        chrome_height = self.evaluate("outerHeight - innerHeight")
        self._send("WebDriver:SetWindowRect", width=viewport["width"], height=viewport["height"] + chrome_height)
        self.move(1, 1)
        self._send("WebDriver:Navigate", url=url)

    def evaluate(self, expression):
        return self._send("WebDriver:ExecuteScript", script=f"return ({expression})", args=[])["value"]

    def move(self, x, y):
        self._point("mouse", x, y)

    def click(self, x, y):
        self._point("mouse", x, y, "pointerDown", "pointerUp")

    def tap(self, x, y):
        self._point("touch", x, y, "pointerDown", "pointerUp")

    def press(self, key):
        actions = [{"type": each, "value": _KEYS[key]} for each in ("keyDown", "keyUp")]
        self._send("WebDriver:PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def _point(self, device, x, y, *presses):
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        actions += [{"type": each, "button": 0} for each in presses]
        source = {"type": "pointer", "id": device, "parameters": {"pointerType": device}, "actions": actions}
        self._send("WebDriver:PerformActions", actions=[source])

    def _send(self, command, **parameters):
        message = json.dumps([0, next(self._ids), command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error["message"]
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH")
    profile = tmp_path_factory.mktemp("firefox")
    preferences = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(preferences), encoding="utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            eventually(lambda: port.exists() and port.read_text(encoding="utf-8"), seconds=90)
            with socket.create_connection(("127.0.0.1", int(port.read_text(encoding="utf-8"))), 90) as connection:
                yield FirefoxTab(connection)
        finally:
            process.terminate()
