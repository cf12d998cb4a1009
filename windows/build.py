"""Builds dist/Tattler-windows.zip. Run it as `py start.py build-app`, which installs what it needs."""

import io
import re
import shutil
from pathlib import Path

import PyInstaller.__main__
import resvg_py
from contents import PROJECT, SETTINGS
from PIL import Image
from PyInstaller.utils.win32 import versioninfo

HERE = Path(__file__).parent
WORK, DIST = PROJECT / "build", PROJECT / "dist"


def draw_icon(file: Path) -> None:
    drawing = (PROJECT / "studio" / "static" / "favicon.svg").read_text(encoding="utf-8")
    picture = resvg_py.svg_to_bytes(svg_string=drawing, width=256, height=256, skip_system_fonts=True)
    Image.open(io.BytesIO(bytes(picture))).save(file, sizes=[(side, side) for side in (16, 20, 24, 32, 48, 64, 256)])


def describe_programs(file: Path) -> None:
    """What Task Manager and a file's Properties show."""
    version = SETTINGS["project"]["version"]
    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0)
    fields = {"ProductName": "Tattler", "FileDescription": "Tattler", "ProductVersion": version, "FileVersion": version}
    # American English, in Unicode.
    table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*field) for field in fields.items()])
    language = versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 0x4B0])])
    parts = [versioninfo.StringFileInfo([table]), language]
    file.write_text(str(versioninfo.VSVersionInfo(versioninfo.FixedFileInfo(numbers, numbers), parts)), "utf-8")


def build() -> Path:
    draw_icon(WORK / "tattler.ico")
    describe_programs(WORK / "version.txt")
    folders = ["--workpath", str(WORK), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(HERE / "app.spec"), "--noconfirm", "--clean", "--log-level", "WARN", *folders])
    for paper in (WORK / "Licences.txt", HERE / "Read me.txt"):
        shutil.copy(paper, DIST / "Tattler")
    return Path(shutil.make_archive(str(DIST / "Tattler-windows"), "zip", DIST, "Tattler"))


if __name__ == "__main__":
    archive = build()
    print(f"Built {archive.relative_to(PROJECT)}, {archive.stat().st_size / 1e6:.0f} MB.")
