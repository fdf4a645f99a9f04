"""Compares the ABI of the debug build in $HM_BUILD_DIR with that of each release.

abidiff's own way to allow members at a struct's end hides every other change to that struct too.
So the members that may be added are cut out, and then no difference is allowed but new functions.
"""
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import Dict

from product import BUILD, HERE, releases

# It leads with its size, but other structs hold it.
CANNOT_GROW = {"hm_message"}


def describe() -> ElementTree.Element:
    """The exported functions and the public types that they reach, with no path."""
    corpus = ElementTree.fromstring(subprocess.run(
        ["abidw", "--exported-interfaces-only", "--suppressions", HERE / "private-types.abignore",
         "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-architecture",
         "--no-elf-needed", "--no-parameter-names", "--drop-undefined-syms", "--short-locs",
         BUILD / "lib/libhorsemusket.so"], check=True, stdout=subprocess.PIPE).stdout)
    assert "hm_action" in structs(corpus), "the library has no debug information"
    assert "hm_state" not in structs(corpus), "a private type was taken for public"
    return corpus


def structs(corpus: ElementTree.Element) -> Dict[str, ElementTree.Element]:
    return {struct.attrib["name"]: struct for struct in corpus.iter("class-decl") if len(struct)}


def can_grow(struct: ElementTree.Element) -> bool:
    return struct[0][0].get("name") == "size" and struct.get("name") not in CANNOT_GROW


def offset(member: ElementTree.Element) -> int:
    return int(member.attrib["layout-offset-in-bits"])


def is_free(old: ElementTree.Element, bit: int) -> bool:
    """Whether a later version may put a member there. Padding is not free: it need not be zero."""
    if bit >= int(old.attrib["size-in-bits"]):
        return can_grow(old)
    return [member for member in old if offset(member) <= bit][-1][0].get("name") == "reserved"


def cut_free_members(corpus: ElementTree.Element, release: Dict[str, ElementTree.Element]) -> None:
    for struct in corpus.iter("class-decl"):
        old = release.get(struct.attrib["name"])
        if old is None or len(struct) == 0:
            continue
        for member in [member for member in struct if is_free(old, offset(member))]:
            struct.remove(member)
        if can_grow(old):
            sizes = (int(version.attrib["size-in-bits"]) for version in (old, struct))
            struct.set("size-in-bits", str(min(sizes)))


def write(path: Path, corpus: ElementTree.Element) -> None:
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
