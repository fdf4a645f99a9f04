"""Writes the folder of the release that is built in $HM_BUILD_DIR. Run it through `freeze`."""
import shutil
import sys
import tempfile
from pathlib import Path

import abi
import files
import names
from product import HERE, ROOT, run


def write(folder: Path) -> None:
    shutil.copytree(ROOT / "include", folder / "include")
    abi.write(folder / "abi.xml", abi.describe())
    (folder / "names").mkdir()
    for title, listed in names.gather().items():
        names.write(folder / "names" / f"{title}.txt", listed)
    (folder / "files").mkdir()
    files.write(folder / "files")


if __name__ == "__main__":
    release = HERE / sys.argv[1]
    assert f" {release.name}." in run("hm-check", "--version"), "the build is of another version"
    # The old folder is kept until the new one is whole.
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "draft")
        write(draft)
        shutil.rmtree(release, ignore_errors=True)
        shutil.move(str(draft), release)
    print(f"Wrote {release.relative_to(ROOT)}")
