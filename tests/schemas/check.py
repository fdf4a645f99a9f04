"""Holds every YAML file in data/ and docs/ to its JSON Schema, data/schemas/RULES-KIND.schema.json.

It needs PyYAML and jsonschema, so .ci/run calls it rather than tests/run.
"""
import json
import sys
from pathlib import Path
from typing import Any, Dict, List

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
SCHEMAS: Dict[str, Any] = {path.name: json.loads(path.read_text(encoding="utf-8"))
                           for path in (ROOT / "data/schemas").glob("*.schema.json")}


def faults(document: Dict[str, Any]) -> List[str]:
    kind = document.get("kind", "scenario")
    name = "save.schema.json" if kind == "save" else f"{document['rules']}-{kind}.schema.json"
    if name not in SCHEMAS:
        return [f"there is no {name}"]
    resolver = jsonschema.RefResolver(name, SCHEMAS[name], store=SCHEMAS)
    validator = jsonschema.Draft7Validator(SCHEMAS[name], resolver=resolver)
    return [f"{error.json_path}: {error.message[:200]}"
            for error in validator.iter_errors(document)]


def main() -> int:
    for schema in SCHEMAS.values():
        jsonschema.Draft7Validator.check_schema(schema)
    paths = sorted([*ROOT.glob("data/**/*.yaml"), *ROOT.glob("docs/**/*.yaml"),
                    *ROOT.glob("tests/compatibility/**/*.yaml")])
    failed = 0
    for path in paths:
        # Through JSON, so that a key such as 5 is text, as it is to an editor.
        document = json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))
        found = faults(document)
        if not faults({**document, "no-such-key": 1}):
            found.append("its schema lets an unknown key through")
        for fault in found:
            print(f"{path.relative_to(ROOT)}: {fault}")
        failed += bool(found)
    print(f"schemas: {len(paths) - failed} passed, {failed} failed")
    return 1 if failed or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
