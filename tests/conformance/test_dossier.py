"""Every call since 1.0 that can read a game is put to the test of secrets, or is excused."""
import os
import re
import unittest
from pathlib import Path

SOURCE = Path(os.environ["HM_SOURCE_DIR"])
DECLARATION = re.compile(r"^HM_API [\w ]+?[ *]+(hm_\w+)\(([^)]*)\);", re.M)
GAME_HANDLE = re.compile(
    r"\bhm_(state|record|events|odds|threats|match|env|message|error) \*(?!error\b)")
EXCUSED = {
    "They play or set up the whole game, and answer nothing": """
        hm_env_step hm_match_apply hm_match_run hm_match_step hm_match_new
        hm_play_out hm_record_set_policy""",
    "They are the host's, and hold the whole game or count its hidden steps": """
        hm_env_state hm_match_bot hm_match_describe hm_match_record hm_match_redo_step
        hm_match_state hm_match_undo_step hm_record_check_seek hm_record_keep hm_tally_add
        hm_tally_new""",
    "They follow from the scenario alone": "hm_env_name",
}


def declarations(folder):
    text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.h"))
    return dict(DECLARATION.findall(text))


class Dossier(unittest.TestCase):
    def test_every_new_query_is_asked_or_excused(self):
        old = declarations(SOURCE / "tests/compatibility/1.0/include/horsemusket")
        now = declarations(SOURCE / "include/horsemusket")
        queries = {name for name, parameters in now.items()
                   if name not in old and GAME_HANDLE.search(parameters)}
        dossier = (SOURCE / "tests/conformance/dossier.c").read_text(encoding="utf-8")
        asked = set(re.findall(r"\b(hm_\w+)(?:,|\([^)])", dossier))
        self.assertEqual(queries - asked, set(" ".join(EXCUSED.values()).split()))


if __name__ == "__main__":
    unittest.main()
