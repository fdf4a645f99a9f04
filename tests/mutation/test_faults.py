"""The faults that are found in a small piece of C, and the draw among them."""
import unittest

from faults import draw, faults_in


def mutants(body, kind, path="a.c"):
    before, after = "int f(void)\n{\n", "\n}\n"
    source = before + body + after
    return [" ".join(fault.planted_in(source)[len(before):-len(after)].split())
            for fault in faults_in(path, source) if fault.kind == kind]


class Faults(unittest.TestCase):
    def test_an_operator_is_swapped_but_not_within_a_longer_one(self):
        self.assertEqual(mutants("a->b <= c << d;", "edge"), ["a->b < c << d;"])
        self.assertEqual(mutants("a++ - b;", "sign"), ["a++ + b;"])
        self.assertEqual(mutants("!a != b;", "negation"), ["a != b;"])

    def test_comments_strings_and_directives_are_left_alone(self):
        source = '#define A(x) \\\n (x < 1)\n/* 2 > 1 */\nconst char *s = "1 \\" < 2";\n'
        self.assertEqual(list(faults_in("a.c", source)), [])

    def test_each_operand_is_dropped_whole(self):
        self.assertEqual(mutants("x = a && g(b, c) || d ? y : z;", "condition"), [
            "x = a || d ? y : z;", "x = g(b, c) || d ? y : z;",
            "x = a && g(b, c) ? y : z;", "x = d ? y : z;"])

    def test_statements_are_dropped_but_not_declarations_or_returns(self):
        self.assertEqual(mutants("int a = b; if (a) g((p){a}); return a;", "statement"),
                         ["int a = b; if (a) (void)0; return a;"])

    def test_of_a_header_only_functions_count(self):
        source = "enum { MOST = 3 };\nstatic inline int f(void)\n{\n    return 5;\n}\n"
        self.assertEqual([(f.function, f.text) for f in faults_in("a.h", source)],
                         [("f", "(4)"), ("f", "(6)")])

    def test_a_name_outlasts_an_edit_to_another_line(self):
        source = "int f(void)\n{\n    g();\n    g();\n}\n"
        names = [fault.name for fault in faults_in("a.c", source)]
        self.assertEqual(len(set(names)), 2)
        self.assertEqual([fault.name for fault in faults_in("a.c", "int a;\n" + source)], names)

    def test_a_draw_gives_each_file_its_share_of_the_sites(self):
        faults = [*faults_in("a.c", "int a = 7;\n" * 300), *faults_in("b.c", "int b = !a;\n" * 900)]
        order = draw(faults, 1)
        self.assertEqual(len(order), 1200)
        self.assertNotEqual(order, draw(faults, 2))
        self.assertIn(sum(fault.path == "a.c" for fault in order[:400]), range(70, 131))


if __name__ == "__main__":
    unittest.main()
