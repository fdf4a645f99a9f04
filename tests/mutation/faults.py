"""Every small fault that could be planted in a C file, and a fair draw among them."""
import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, NamedTuple

FOLDERS = ("lib/rules", "lib/battle")
TOKEN = re.compile(r"""
    (?P<unread> /\*.*?\*/ | //[^\n]* | ^\#(?:\\\n|[^\n])* )
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \w+
    | -> | \+\+ | -- | && | \|\| | <<=? | >>=? | [-+*/%&|^<>=!]= | \S
""", re.VERBOSE | re.DOTALL | re.MULTILINE)

SWAPS = {
    "edge": [("<", "<="), (">", ">=")],
    "sense": [("==", "!="), ("<", ">="), (">", "<=")],
    "logic": [("&&", "||")],
    "sign": [("+", "-"), ("+=", "-=")],
    "extreme": [("hm_min", "hm_max")],
    "truth": [("true", "false")],
}
OPENERS, CLOSERS = {"(", "[", "{"}, {")", "]", "}"}
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="}
LOOSER_THAN_OR = ASSIGNMENTS | {"||", "?", ":", ",", ";", "return"}
CONTROLS = {"if", "for", "while", "switch"}


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Site(NamedTuple):
    """A run of tokens, and the texts that might wrongly stand there."""
    kind: str
    first: int
    last: int
    texts: list[str]


@dataclass(frozen=True)
class Fault:
    name: str  # which lasts until its own lines change
    site: str  # shared by the faults of one kind in one place
    path: str
    line: int
    kind: str
    function: str
    start: int
    end: int
    text: str

    def planted_in(self, source: str) -> str:
        return source[:self.start] + self.text + source[self.end:]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def lines_around(source: str, start: int, end: int) -> tuple[str, str]:
    """What stands before and after a span, on its first and last lines."""
    return (source[source.rfind("\n", 0, start) + 1:start].lstrip(),
            source[end:source.index("\n", end)])


class Code:
    def __init__(self, source: str) -> None:
        self.tokens = [Token(m[0], *m.span()) for m in TOKEN.finditer(source) if not m["unread"]]
        self.words = [token.text for token in self.tokens] + [";"]
        self.partner: dict[int, int] = {}  # of each bracket
        self.within: list[str] = []  # the innermost open bracket at each token
        self.function: list[str] = []  # whose body holds each token, if any
        opened: list[int] = []
        for i, token in enumerate(self.tokens):
            if token.text in CLOSERS:
                self.partner[i] = opened.pop()
                self.partner[self.partner[i]] = i
            in_body = opened and self.words[opened[0] - 1:opened[0] + 1] == [")", "{"]
            self.function.append(self.words[self.partner[opened[0] - 1] - 1] if in_body else "")
            self.within.append(self.words[opened[-1]] if opened else "")
            if token.text in OPENERS:
                opened.append(i)

    def reach(self, i: int, step: int, stops: set[str]) -> int:
        """The last token before one of `stops`, or before the brackets that hold token i."""
        inward, outward = (OPENERS, CLOSERS) if step > 0 else (CLOSERS, OPENERS)
        while self.words[i + step] not in stops | outward:
            i += step
            if self.words[i] in inward:
                i = self.partner[i]
        return i

    def starts_plain_statement(self, i: int) -> bool:
        """Whether a call, an assignment or a jump starts here, and not a declaration."""
        before, word, after = self.words[i - 1:i + 2]
        if not self.function[i] or self.within[i] != "{" or word in CONTROLS | {"return", "else"}:
            return False
        if before not in {";", "{", "}", "else"} and not (
                before == ")" and self.words[self.partner[i - 1] - 1] in CONTROLS) and not (
                before == ":" and self.words[i - 3] == "case" or self.words[i - 2] == "default"):
            return False
        return word in {"*", "break", "continue"} or (
            word.isidentifier() and after in ASSIGNMENTS | {"(", "[", ".", "->", "++", "--"})

    def sites_at(self, i: int) -> Iterator[Site]:
        word = self.words[i]
        for kind, pairs in SWAPS.items():
            for pair in pairs:
                if word in pair:
                    yield Site(kind, i, i, [pair[1 - pair.index(word)]])
        if word.isdecimal() and self.words[i - 1:i + 2] != ["{", "0", "}"]:
            yield Site("constant", i, i, [f"({int(word) + off})" for off in (-1, 1)])
        if word == "!":
            yield Site("negation", i, i, [""])
        if word == "if":
            yield Site("condition", i + 1, self.partner[i + 1], ["(true)", "(false)"])
        if word in ("&&", "||"):
            stops = LOOSER_THAN_OR | {word}
            yield Site("condition", i, self.reach(i, 1, stops), [""])
            first = self.reach(i, -1, stops)
            if self.words[first - 1] != word:
                yield Site("condition", first, i, [""])
        if i > 0 and self.starts_plain_statement(i):
            last = self.reach(i, 1, {";"})
            if self.words[last + 1] == ";":
                yield Site("statement", i, last, ["(void)0"])


def faults_in(path: str, source: str) -> Iterator[Fault]:
    """Of a header only the functions count: its types and limits are compiled into the tests."""
    code = Code(source)
    seen: Counter[str] = Counter()
    for i, function in enumerate(code.function):
        for kind, first, last, texts in code.sites_at(i) if function or path[-1] == "c" else ():
            start, end = code.tokens[first].start, code.tokens[last].end
            place = digest(path, function, kind, source[start:end],
                           lines_around(source, start, end))
            seen[place] += 1
            site = digest(place, seen[place])
            for text in texts:
                yield Fault(digest(site, text)[:8], site, path, source.count("\n", 0, start) + 1,
                            kind, function, start, end, text)


def all_faults(root: Path) -> list[Fault]:
    return [fault for folder in FOLDERS for file in sorted((root / folder).rglob("*.[ch]"))
            for fault in faults_in(file.relative_to(root).as_posix(), file.read_text())]


def draw(faults: list[Fault], seed: int) -> list[Fault]:
    """One fault of each site, shuffled by hashes, so that an edit moves no other line's faults."""
    chosen = {f.site: f for f in sorted(faults, key=lambda f: digest(seed, f.name))}
    return sorted(chosen.values(), key=lambda f: digest(seed, f.site))


def describe(fault: Fault, source: str) -> str:
    before, after = lines_around(source, fault.start, fault.end)
    was = " ".join(source[fault.start:fault.end].split())
    return (f"{fault.name} {fault.path}:{fault.line} {fault.kind}\n"
            f"    {before}[-{was}-]{{+{fault.text}+}}{after}")
