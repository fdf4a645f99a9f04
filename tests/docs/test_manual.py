"""The manual is true: its C and its commands run, its YAML loads and its links hold."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import List, Tuple

ROOT = Path(os.environ["HM_SOURCE_DIR"])
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
PROGRAMS = Path(os.environ["HM_BIN_DIR"])

# A block of C may use these without declaring them. It finds the tutorial's battle at its opening,
# with a move in `action`, and fails if it leaves an error.
CONTEXT = """\
#include <horsemusket/horsemusket.h>
#include <inttypes.h>
#include <libintl.h>
#include <stdio.h>
hm_scenario *scenario; hm_state *state, *view; hm_events *events; hm_bot *bot; hm_record *record;
hm_action action; hm_rng rng; hm_error error; hm_record_info info; char text[32768];
hm_env *env; hm_env_info shape; int is_training; uint64_t seed;
void *actors, *actions, *observations, *masks, *rewards, *done;

static int fails(void (*block)(void), const char *page)
{
    if (hm_scenario_load(&scenario, "mill.yaml", NULL, NULL) || hm_state_new(&state, scenario) ||
        hm_state_new(&view, scenario) || hm_events_new(&events, scenario) ||
        hm_bot_new(&bot, scenario, "greedy", NULL) || hm_record_new(&record, scenario) ||
        hm_action_parse(&action, state, "move hussars a2", NULL))
        return 1;
    hm_rng_seed(&rng, 1);
    block();
    hm_error_text(text, sizeof text, &error);
    return error.status && fprintf(stderr, "%s: %s\\n", page, text);
}
"""
LANGUAGES = {"c", "yaml", "sh", "console", "python", "js", "csharp", "lua", "text", "cmake", "po"}


def compile_c(program: Path, source: str, *options: str) -> None:
    library = Path(os.environ["HM_LIBRARY"])
    cache = Path(os.environ["HM_BUILD_DIR"], "CMakeCache.txt").read_text(encoding="utf-8")
    flags = re.findall(r"^CMAKE_C_FLAGS:\w+=(.*)", cache, re.M)[0]  # such as a sanitizer's
    subprocess.run(
        [os.environ["CC"], *shlex.split(flags), "-std=c11", "-Werror", *options,
         f"-I{ROOT}/include", "-o", str(program), "-x", "c", "-", "-x", "none",
         str(library), f"-Wl,-rpath,{library.parent}"],
        input=source.encode(), check=True)


def blocks(page: Path) -> List[Tuple[str, str]]:
    """The language and the text of each fenced block."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def anchors(page: Path) -> List[str]:
    text = page.read_text(encoding="utf-8")
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return re.findall(r'<a id="([^"]+)"', text) + [
        re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copytree(ROOT / "docs/examples", self.folder / "docs/examples")

    def succeeds(self, script: str, typed: str = "") -> str:
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script], cwd=self.folder, input=typed,
            capture_output=True, encoding="utf-8",
            env={**os.environ, "PATH": f"{PROGRAMS}:{os.environ['PATH']}"})
        self.assertEqual(done.returncode, 0, f"{script}\n{typed}\n{done.stderr}")
        return done.stdout

    def shown(self, language: str) -> List[Tuple[Path, str]]:
        """But for the tutorial's, which is a whole program and has a test of its own."""
        found = [(page, text) for page in PAGES for kind, text in blocks(page)
                 if kind == language and page.name != "tutorial.md"]
        self.assertTrue(found)
        return found

    def test_every_block_names_its_language(self) -> None:
        for page in PAGES:
            with self.subTest(page.name):
                self.assertLessEqual({kind for kind, _ in blocks(page)}, LANGUAGES)
                prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
                self.assertNotIn("\n\n    ", prose)

    def test_c_runs(self) -> None:
        """A whole function, or a block that leaves something out, is only compiled."""
        source, calls = CONTEXT, []
        for number, (page, text) in enumerate(self.shown("c")):
            is_function = text.startswith("static ")
            source += text if is_function else f"static void block{number}(void) {{\n{text}}}\n"
            if not is_function and "/* ..." not in text:
                calls.append(f'fails(block{number}, "{page.name}")')
        main = f"int main(void) {{ return {' || '.join(calls)}; }}\n"
        compile_c(self.folder / "blocks", source + main)
        self.succeeds("cd docs/examples && LSAN_OPTIONS=detect_leaks=0 timeout 100 ../../blocks")

    def test_sessions_go_as_shown(self) -> None:
        for page, text in self.shown("console"):
            with self.subTest(page=page.name, text=text):
                command, *lines = text.splitlines(keepends=True)
                typed = "".join(line[2:] for line in lines if line.startswith("> "))
                printed = self.succeeds(command.removeprefix("$ "), typed)
                self.assertNotIn("Refused", printed)
                self.assertIn("".join(line for line in lines if line[0] != ">"), printed)

    def test_scripts_exist(self) -> None:
        scripts = {script for _, text in self.shown("sh") for script in
                   re.findall(r"^(?:python3 )?((?:examples|tests|lib|\.ci)/\S+)", text, re.M)}
        self.assertIn("tests/run", scripts)
        self.assertEqual([script for script in scripts if not (ROOT / script).is_file()], [])

    def test_the_readme_shows_code_that_the_packages_run(self) -> None:
        def code(page: Path, language: str) -> List[str]:
            text = next(text for kind, text in blocks(page) if kind == language)
            return re.sub(r" +(#|//) .*", "", text).splitlines()

        for language, page in ("python", "python.md"), ("js", "javascript.md"):
            lines = code(PAGES[0], language)
            self.assertEqual(lines, code(ROOT / "docs" / page, language)[:len(lines)])

    def test_yaml_loads_and_commands_run(self) -> None:
        self.assertLessEqual({"yaml", "sh"}, {kind for page in PAGES for kind, _ in blocks(page)})
        for page in PAGES:
            last_yaml = ""
            for kind, text in blocks(page):
                with self.subTest(page=page.name, text=text):
                    if kind == "yaml" and re.search(r"^[^#]", text, re.M):
                        last_yaml = text
                        self.succeeds("cat >example.yaml && hm-check example.yaml", text)
                    elif kind == "sh" and re.search(r"^(\S+ )?hm-|^build/bin/", text, re.M):
                        self.run_commands(text, last_yaml)

    def run_commands(self, text: str, last_yaml: str) -> None:
        """Batches are cut short. A file that `hm-check` is given is the page's last YAML."""
        if text.startswith("hm-board"):
            return  # it needs a display, which tests/board gives it
        if text.startswith("parallel") and not (shutil.which("parallel") or os.environ.get("CI")):
            return
        for name in re.findall(r"\Ahm-check (\S+\.yaml)", text):
            (self.folder / name).write_text(last_yaml, encoding="utf-8")
        text = re.sub(r"--games \d+", "--games 8" if "--shard" in text else "--games 2", text)
        text = re.sub(r"(--round-robin[\s\\]+\w+,\w+)\S*", r"\1", text)
        text = re.sub(r"\bsearch\b(?!:)", "search:50", text.replace("build/bin/", ""))
        self.succeeds(text.replace("SCENARIO", "checkerboard/basic"))

    def test_links_lead_somewhere(self) -> None:
        followed = set()
        for page in PAGES:
            text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))
                followed.add(target)
        self.assertLessEqual(set(PAGES[1:]), followed)

    def test_every_page_is_in_the_index(self) -> None:
        index = ROOT / "docs/README.md"
        text = index.read_text(encoding="utf-8")
        self.assertEqual([page for page in PAGES[1:]
                          if f"({page.relative_to(index.parent)})" not in text], [index])

    def test_pages_show_the_files_that_are_tested(self) -> None:
        for page, name in [("scenarios", "great-plains"), ("battles", "ridge"),
                           ("battles", "cookbook")]:
            text = (ROOT / f"docs/examples/{name}.yaml").read_text(encoding="utf-8")
            self.assertIn(("yaml", text), blocks(ROOT / f"docs/{page}.md"))

    def test_each_program_has_a_man_page_with_all_its_options(self) -> None:
        self.assertIn(PROGRAMS / "hm-play", PROGRAMS.glob("hm-*"))
        for program in PROGRAMS.glob("hm-*"):
            with self.subTest(program.name):
                usage = subprocess.run([program, "--help"], capture_output=True, check=True).stdout
                page = ROOT / "examples" / program.name / f"{program.name}.1"
                manual = page.read_text(encoding="utf-8").replace("\\-", "-")
                options = set(re.findall(r"^  (--[a-z-]+)", usage.decode(), re.M))
                self.assertTrue(options)
                self.assertEqual(options - set(re.findall(r"--[a-z-]+", manual)), set())


if __name__ == "__main__":
    unittest.main()
