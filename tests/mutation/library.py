"""A build of the library and its tests, and copies of the library with a fault in each."""
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from faults import Fault

SETTINGS = [
    "-DCMAKE_BUILD_TYPE=Mutation",
    "-DCMAKE_C_FLAGS_MUTATION=-O2 -g1",  # an object then names the inline functions that it uses
    "-DHORSEMUSKET_TEST_FLAGS=-O0",
    "-DHORSEMUSKET_EXAMPLES=OFF",
    "-DHORSEMUSKET_INSTALL=OFF",
    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    "-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=gold -Wl,--enable-new-dtags",  # for LD_LIBRARY_PATH
    "-DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=gold -s",
]
# CI runs the tests under UBSan too. In this form it needs no library.
FAULTY_FLAGS = ["-O1", "-g0", "-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]


class Library:
    def __init__(self, root: Path, build: Path, jobs: int) -> None:
        self.root, self.build, self.faulty = root, build, build / "faulty"
        self.output("cmake", "-S", str(root), "-G", "Ninja", *SETTINGS)
        subprocess.run(["ninja", "--quiet", f"-j{jobs}"], cwd=build, check=True)
        steps = re.split("&&|\n", self.output("ninja", "-t", "commands", "horsemusket"))
        self.link = shlex.split(next(step for step in steps if " -shared " in step))
        self.commands: dict[str, list[str]] = {}  # by the object that each makes
        for entry in json.loads((build / "compile_commands.json").read_text()):
            command = shlex.split(entry["command"])
            self.commands[command[command.index("-o") + 1]] = command

    def output(self, *command: str) -> str:
        return subprocess.check_output(command, cwd=self.build, text=True)

    def objects_touched_by(self, fault: Fault) -> list[str]:
        objects = [word for word in self.link if word in self.commands]
        if fault.path.endswith(".c"):
            return [o for o in objects if self.commands[o][-1] == str(self.root / fault.path)]
        name = fault.function.encode() + b"\0"
        return [o for o in objects if name in (self.build / o).read_bytes()
                and fault.path in self.output("ninja", "-t", "deps", o)]

    def plant(self, fault: Fault) -> bool:
        """Links the library with a fault, in the folder `faulty`. False if it does not compile."""
        shutil.rmtree(self.faulty, ignore_errors=True)
        original, copy = self.root / fault.path, self.faulty / fault.path
        copy.parent.mkdir(parents=True)
        copy.write_text(fault.planted_in(original.read_text()))
        changes = {str(original): str(copy)}
        for i, target in enumerate(self.objects_touched_by(fault)):
            changes[target] = str(self.faulty / f"{i}.o")
            compiler, *options = (changes.get(word, word) for word in self.commands[target])
            if subprocess.run([compiler, f"-I{self.faulty}/lib", *options, *FAULTY_FLAGS],
                              cwd=self.build, stderr=subprocess.DEVNULL).returncode:
                return False
        soname = next(word for word in self.link if "-soname," in word).split(",")[-1]
        changes[self.link[self.link.index("-o") + 1]] = str(self.faulty / soname)
        self.output(*(changes.get(word, word) for word in self.link))
        return True
