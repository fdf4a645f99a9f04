"""Every public function survives null pointers, and says so if it returns a status."""
import ctypes
import os
import re
import unittest
from pathlib import Path

HEADERS = Path(os.environ["HM_SOURCE_DIR"], "include/horsemusket")
DECLARATION = re.compile(r"^HM_API ([\w ]+?[ *]+)(hm_\w+)\(([^)]*)\);", re.M)
HM_ERROR_ARGUMENT = -1


class NullArguments(unittest.TestCase):
    def test_every_function(self) -> None:
        library = ctypes.CDLL(os.environ["HM_LIBRARY"])
        text = "".join(path.read_text(encoding="utf-8") for path in HEADERS.glob("*.h"))
        functions = DECLARATION.findall(text)
        self.assertEqual(len(functions), len(re.findall(r"^HM_API ", text, re.M)))
        for returns, name, parameters in functions:
            zeroes = [ctypes.c_void_p() if "*" in parameter
                      else ctypes.c_uint64() if "64_t" in parameter else ctypes.c_int32()
                      for parameter in parameters.split(",") if parameter != "void"]
            with self.subTest(name):
                result = getattr(library, name)(*zeroes)
                if returns.strip() == "hm_status":
                    self.assertEqual(result, HM_ERROR_ARGUMENT)


if __name__ == "__main__":
    unittest.main()
