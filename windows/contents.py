"""What goes into the app. All of it is found by rule, so a new module, data file or dependency needs no line here."""

import json
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
SETTINGS = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = [PROJECT / folder for folder in SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
_LICENCE_WORDS = ("licen", "copying", "notice")


def own_files() -> dict[Path, Path]:
    """Each file of our packages, and its place in the app. Sources go too, since the product lists and reads them."""
    return {
        file: file.relative_to(package.parent)
        for package in PACKAGES
        for file in sorted(package.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }


def own_modules() -> list[str]:
    """Every one, because commands and migrations are imported by name."""
    modules = (place.with_suffix("") for place in own_files().values() if place.suffix == ".py")
    return [".".join(module.parts).removesuffix(".__init__") for module in modules]


def licences(bundled_files: Iterable[str]) -> str:
    """The terms of Tattler, of Python, of our fonts and word lists, and of each package that gave the app a file."""
    bundled = {Path(file) for file in bundled_files}
    parts = {
        "Tattler": [PROJECT / "LICENSE"],
        f"Python {sys.version.split()[0]}": list(_licence_files(Path(sys.base_prefix).glob("*.txt"))),
        **{place.as_posix(): [file] for file, place in own_files().items() if any(_licence_files([file]))},
    }
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        files = [Path(file.locate()) for file in package.files or []]
        if package.name != SETTINGS["project"]["name"] and bundled.intersection(files):
            parts[f"{package.name} {package.version}"] = list(_licence_files(files))
    if missing := [name for name, files in parts.items() if not files]:
        sys.exit(f"No licence text was found for: {', '.join(missing)}")
    parts |= _conda_licences(bundled)
    rule = "=" * 79
    texts = (f"{rule}\n{name}\n{rule}\n\n{_joined(files)}" for name, files in parts.items())
    return "\n\n".join(["Tattler bundles these works, each under the terms given below.", "\n".join(parts), *texts])


def _conda_licences(bundled: set[Path]) -> dict[str, list[Path]]:
    """Python's own licence file covers OpenSSL and the like, except in conda, where each is a package."""
    found = {}
    for listing in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(listing.read_bytes())
        if bundled.intersection(Path(sys.base_prefix, file) for file in package["files"]):
            kept = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            texts = [file for file in kept if file.is_file() and file.suffix.lower() != ".rtf"]
            found[f"{package['name']} {package['version']} ({package['license']})"] = texts
    return found


def _licence_files(files: Iterable[Path]) -> Iterator[Path]:
    for file in files:
        is_named_so = any(word in file.name.lower() for word in _LICENCE_WORDS) or "licenses" in file.parts[-4:]
        if is_named_so and file.suffix not in (".py", ".pyc"):
            yield file


def _joined(files: list[Path]) -> str:
    return "\n\n".join(dict.fromkeys(file.read_text(encoding="utf-8", errors="replace").strip() for file in files))
