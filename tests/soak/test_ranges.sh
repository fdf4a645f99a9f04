#!/usr/bin/env bash
# A few games of the soak in each rule set, either side of a change of battle. Each must be the same
# game alone as in a range.
set -euo pipefail

# steps RULE-SET FIRST [LAST]
steps() {
    "$HM_BUILD_DIR/tests/soak/soak" "$@" | awk '$3 == "games" { print $10 } /^FAULT/ { print >"/dev/stderr" }'
}

for scenarios in "$HM_SOURCE_DIR"/data/*/scenarios; do
    rules=$(basename "${scenarios%/scenarios}")
    whole=$(steps "$rules" 74 76)
    before=$(steps "$rules" 74 75)
    alone=$(steps "$rules" 76)
    if ((alone == 0 || whole != before + alone)); then
        echo "$rules: $whole steps in a range, but $before and $alone in its parts" >&2
        exit 1
    fi
done
