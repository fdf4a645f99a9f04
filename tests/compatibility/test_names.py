"""Every name that a release promised is still there."""
import unittest

import names
from product import releases


class Names(unittest.TestCase):
    maxDiff = None

    def test_the_lists_only_grow(self) -> None:
        today = names.gather()
        for release in releases():
            paths = sorted(release.glob("names/*.txt"))
            self.assertTrue(paths)
            for path in paths:
                with self.subTest(release=release.name, list=path.stem):
                    self.assertEqual(sorted(names.read(path) - today[path.stem]), [],
                                     "these were promised, and are gone or changed")


if __name__ == "__main__":
    unittest.main()
