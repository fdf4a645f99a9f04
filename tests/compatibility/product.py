"""Where today's build and the frozen releases are, and running what was built."""
import os
import subprocess
from pathlib import Path
from typing import Container, List, Union

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ["HM_BUILD_DIR"])


def releases() -> List[Path]:
    found = sorted(HERE.glob("[0-9]*.[0-9]*"))
    assert found, "no release is frozen"
    return found


def program(name: str) -> Path:
    return BUILD / ("bin" if name.startswith("hm-") else "tests/compatibility") / name


def run(name: str, *args: Union[str, Path], typed: str = "",
        statuses: Container[int] = (0,)) -> str:
    """What a program, or a tool of this folder, prints. It must exit with one of `statuses`."""
    done = subprocess.run([program(name), *args], input=typed, capture_output=True,
                          encoding="utf-8", timeout=300)
    assert done.returncode in statuses, f"{done.args} gave {done.returncode}:\n{done.stderr}"
    return done.stdout
