#!/usr/bin/env bash
# The shared library exports just what the headers declare, and the static one only hm_ names.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

[ "$(uname)" = Linux ] || exit 77

"$HM_SOURCE_DIR/tests/install/declared_functions" "$HM_SOURCE_DIR/include/horsemusket" >declared
nm -D --defined-only "$HM_LIBRARY" | awk '$2 != "A" { print $3 }' | sort >versioned
sed 's/@.*//' versioned | sort >exported
grep -qx hm_apply declared || fail "the headers were not understood"
diff declared exported || fail "declared (<) and exported (>) names differ"

# A program records both of these, and starts only with a library that has the same.
! grep -v '@@HORSEMUSKET_1$' versioned || fail "those names are not of version 1"
objdump -p "$HM_LIBRARY" | grep -E 'SONAME +libhorsemusket\.so\.1$' || fail "the soname changed"

archive=$HM_BUILD_DIR/lib/libhorsemusket.a
nm -g --defined-only "$archive" | awk 'NF == 3 { print $3 }' >global
! grep -v '^hm_\|^__' global || fail "those names could clash with a host's"

nm -D --undefined-only "$HM_LIBRARY" | awk '{ sub(/@.*/, "", $2); print $2 }' >imported
! grep -Ex '_?exit|abort|__assert_fail|(__)?printf(_chk)?|puts|putchar|std(out|err)|setlocale|rand' \
    imported || fail "the library must not print, exit or depend on hidden state"
