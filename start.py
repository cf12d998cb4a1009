"""Sets Tattler up in .venv if need be, then runs it: `python start.py run --sample --yes`, `python start.py test`.

`py start.py build-app` builds the Windows app.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from typing import NoReturn

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
LOCK = PROJECT / "requirements.lock"
CAPTURED = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
# Windows gives pipes its legacy code page. pytest's workers are sent this folder's name through one, in UTF-8.
UTF8_PIPES = {"PYTHONIOENCODING": "utf-8"}

# What pip may print, and what it then means. The first that fits is the cause.
CAUSES = {
    r"No space left|not enough space|Errno 28": "The disk is full. Free 1 GB, and run this again.",
    r"Long Path|WinError 206|File name too long": "This folder's path is too long. Move it nearer the top of its disk.",
    r"Permission denied|Access is denied|WinError (5|32)\]|Read-only file system": (
        "A file could not be written. Close Tattler if it is open, or move it to a folder of your own."
    ),
    r"(Failed building wheel for|Failed to build|generating package metadata)(?![^\n]*(file:|editable))": (
        "A package has no ready-made build for {python}. Try another Python: 64-bit, from 3.11 to 3.15."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The package index's certificate was not trusted. Check your clock, and any proxy or virus scanner."
    ),
    r"Retrying \(|Connection ?Error|ProxyError|timed out|[Cc]onnection (broken|failed|refused|reset)": (
        "The package index could not be reached. Check your connection, and run this again."
    ),
    r"No matching distribution|ResolutionImpossible|requires a different Python": (
        "The package index has no build of the package above for {python}. "
        "Try another Python: 64-bit, from 3.11 to 3.15. Or check pip's index-url."
    ),
}


def set_up(extras: str, environment: Path = ENVIRONMENT) -> str:
    """The path of the environment's Python. It installs again only when Python or the dependencies have changed."""
    folders = sysconfig.get_paths("venv", vars={"base": str(environment), "platbase": str(environment)})
    python = str(Path(folders["scripts"], "python"))
    wanted = f"{PROJECT}{sys.version}".encode() + LOCK.read_bytes() + (PROJECT / "pyproject.toml").read_bytes()
    stamp = environment / f"installed{extras}-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if not stamp.exists():
        print("Setting Tattler up. This takes about a minute, the first time only.", file=sys.stderr)
        try:
            if not is_this_python(python):
                create(environment)
            install(python, extras)
            make_paths_relative(Path(folders["purelib"]))
            stamp.touch()
        except OSError as error:
            fail(str(error))
    return python


def is_this_python(python: str) -> bool:
    """False for an environment that another Python made, or that was left half made."""
    try:
        answer = subprocess.run([python, "-I", "-c", "import pip, sys; print(sys.version)"], **CAPTURED)
    except OSError:
        return False
    return answer.stdout.strip() == sys.version


def create(environment: Path) -> None:
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("The set-up failed. This Python comes without pip. On Debian or Ubuntu, install python3-venv.")
    try:
        venv.create(environment, clear=True, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError as error:
        fail(error.output.decode(errors="replace"))


def install(python: str, extras: str) -> None:
    options = ["--quiet", "--no-input", "--disable-pip-version-check", "--prefer-binary", "--constraint", LOCK.name]
    command = [python, "-m", "pip", "install", *options, "--editable", f".{extras}"]
    done = subprocess.run(command, cwd=PROJECT, env={**os.environ, **UTF8_PIPES}, **CAPTURED)
    if done.returncode:
        fail(done.stdout)


def fail(output: str) -> NoReturn:
    cause = next((cause for sign, cause in CAUSES.items() if re.search(sign, output)), "The lines above say why.")
    python = f"Python {sys.version.split()[0]} on {sysconfig.get_platform()}"
    sys.exit(f"{output.strip()}\n\nThe set-up failed. {cause.format(python=python)}")


def make_paths_relative(packages: Path) -> None:
    """Python 3.11 reads a .pth file in Windows' legacy code page, which garbles a user name such as José or 李."""
    for listing in packages.glob("*rimtattler.pth"):
        paths = listing.read_text(encoding="utf-8").splitlines()
        listing.write_text("".join(f"{os.path.relpath(path, packages)}\n" for path in paths), encoding="utf-8")


def as_typed() -> str:
    """How the player starts this script. Tattler's hints name that, since they have no `tattler` command."""
    python = "py" if os.name == "nt" and shutil.which("py") else Path(sys.orig_argv[0]).name
    return subprocess.list2cmdline([python, sys.argv[0]])


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tattler needs Python 3.11 or later: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        pytest = [set_up("[test]"), "-m", "pytest", "-n", "auto", *arguments[1:]]
        return subprocess.call(pytest, cwd=PROJECT, env={**os.environ, **UTF8_PIPES})
    if arguments == ["build-app"]:
        if os.name != "nt":
            sys.exit("The Windows app can only be built on Windows, or under Wine: see docs/windows.md.")
        # An environment of its own, so that nothing which only the tests need is bundled.
        os.environ["PIP_COMPILE"] = "no"  # The build compiles what it bundles.
        build = [set_up("[app]", PROJECT / "build" / "venv"), PROJECT / "windows" / "build.py"]
        return subprocess.call(build, env={**os.environ, **UTF8_PIPES})
    environment = {**os.environ, "TATTLER_COMMAND": as_typed()}
    with subprocess.Popen([set_up(""), "-P", "-m", "rimtattler", *arguments], env=environment) as tattler:
        while True:
            try:
                return tattler.wait()
            except KeyboardInterrupt:
                # Ctrl-C reaches Tattler too, which then stops in its own time.
                continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
