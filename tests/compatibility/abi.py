"""Compares the ABI of the debug build in $HM_BUILD_DIR with that of each release.

abidiff's own way to allow members at a struct's end hides every other change to that struct too.
So the members that may be added are cut out, and then no difference is allowed but new functions.
"""
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import Dict, List
from xml.etree.ElementTree import Element

from product import BUILD, releases

# It leads with its size, but other structs hold it.
CANNOT_GROW = {"hm_message"}


def make_opaque(corpus: Element) -> None:
    """abidw's own ways will not do. --headers-dir goes by a file's name alone, and lib/ has a
    state.h too; and a suppression drops the parameters that point to a private type."""
    for struct in corpus.iter("class-decl"):
        if "include/horsemusket/" not in struct.get("filepath", ""):
            del struct[:]
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")


def exports_and_their_types(corpus: Element) -> List[Element]:
    declarations = [declaration for unit in corpus.iter("abi-instr") for declaration in unit]
    types = {each.attrib["id"]: each for each in declarations if "id" in each.attrib}
    reached = [each for each in declarations if "elf-symbol-id" in each.attrib]
    for declaration in reached:  # which grows as it is walked
        reached += [types.pop(part.attrib["type-id"]) for part in declaration.iter()
                    if part.get("type-id") in types]
    return reached


def describe() -> Element:
    """The exported functions and the public types that they reach, with no trace of the sources."""
    corpus = ElementTree.fromstring(subprocess.run(
        ["abidw", "--exported-interfaces-only", "--no-corpus-path", "--no-architecture",
         "--no-elf-needed", "--no-parameter-names", BUILD / "lib/libhorsemusket.so"],
        check=True, stdout=subprocess.PIPE).stdout)
    make_opaque(corpus)
    unit = Element("abi-instr", {"address-size": "64", "path": "horsemusket.h"})
    unit.extend(exports_and_their_types(corpus))
    corpus[:] = [part for part in corpus if part.tag != unit.tag] + [unit]
    for part in unit.iter():
        for key in ("filepath", "line", "column"):
            part.attrib.pop(key, None)
    described = {function.attrib["name"] for function in corpus.iter("function-decl")}
    assert described == {symbol.attrib["name"] for symbol in corpus.iter("elf-symbol")}, \
        "not every export has debug information"
    return corpus


def structs(corpus: Element) -> Dict[str, Element]:
    return {struct.attrib["name"]: struct for struct in corpus.iter("class-decl") if len(struct)}


def can_grow(struct: Element) -> bool:
    return struct[0][0].get("name") == "size" and struct.get("name") not in CANNOT_GROW


def offset(member: Element) -> int:
    return int(member.attrib["layout-offset-in-bits"])


def is_free(old: Element, bit: int) -> bool:
    """Whether a later version may put a member there. Padding is not free: it need not be zero."""
    if bit >= int(old.attrib["size-in-bits"]):
        return can_grow(old)
    return [member for member in old if offset(member) <= bit][-1][0].get("name") == "reserved"


def cut_free_members(corpus: Element, release: Dict[str, Element]) -> None:
    for struct in corpus.iter("class-decl"):
        old = release.get(struct.attrib["name"])
        if old is None or len(struct) == 0:
            continue
        for member in [member for member in struct if is_free(old, offset(member))]:
            struct.remove(member)
        if can_grow(old):
            sizes = (int(version.attrib["size-in-bits"]) for version in (old, struct))
            struct.set("size-in-bits", str(min(sizes)))


def write(path: Path, corpus: Element) -> None:
    ElementTree.indent(corpus, "")
    path.write_text(ElementTree.tostring(corpus, "unicode").replace(" />", "/>") + "\n", "utf-8")


def keeps(baseline: Path) -> bool:
    release = structs(ElementTree.parse(baseline).getroot())
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, "then.xml"), Path(folder, "today.xml")]
        for path, corpus in zip(paths, [ElementTree.parse(baseline).getroot(), describe()]):
            cut_free_members(corpus, release)
            write(path, corpus)
        # What abidiff calls harmless, such as a renamed member, breaks a program's source.
        return subprocess.run(["abidiff", "--no-default-suppression", "--no-added-syms",
                               "--harmless", *paths]).returncode == 0


if __name__ == "__main__":
    broken = [release.name for release in releases() if not keeps(release / "abi.xml")]
    sys.exit(f"The ABI of {', '.join(broken)} is broken." if broken else 0)
