# PyInstaller's recipe: two programs over one folder of libraries. build.py runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

sys.path.insert(0, SPECPATH)
import contents

work = contents.PROJECT / "build"
analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    pathex=sorted({str(package.parent) for package in contents.PACKAGES}),
    hiddenimports=contents.own_modules(),
    datas=[
        *((str(file), str(place.parent)) for file, place in contents.own_files().items()),
        # Packages ask for their own versions.
        *copy_metadata("rimtattler", recursive=True),
    ],
    # Libraries mention these, and we never reach them.
    excludes=["tkinter", "setuptools", "pip", "pydoc_data", "lxml.objectify", "PIL.AvifImagePlugin", "PIL._avif"],
)
# Windows 10 has its own C runtime.
analysis.binaries = [each for each in analysis.binaries if not each[0].startswith(("api-ms-win-", "ucrtbase"))]

bundled = [*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas]
(work / "Licences.txt").write_text(contents.licences(source for _, source, _ in bundled), encoding="utf-8-sig")
# Only METADATA is read at run time, and some of the rest holds the builder's own paths.
analysis.datas = [each for each in analysis.datas if ".dist-info" not in each[0] or each[0].endswith("METADATA")]

shared = PYZ(analysis.pure), analysis.scripts
options = {"exclude_binaries": True, "upx": False, "version": str(work / "version.txt")}
COLLECT(
    EXE(*shared, name="Tattler Studio", console=False, icon=str(work / "tattler.ico"), **options),
    EXE(*shared, name="tattler", console=True, icon="NONE", **options),
    analysis.binaries,
    analysis.datas,
    upx=False,
    name="Tattler",
)
