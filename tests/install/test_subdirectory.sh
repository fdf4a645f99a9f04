#!/usr/bin/env bash
# add_subdirectory, with libyaml supplied as a target.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

build_consumer build -DWAY=subdirectory
if grep -q '^HORSEMUSKET_YAML_LIBRARY\|^CMAKE_BUILD_TYPE:STRING=Release' build/CMakeCache.txt; then
    fail "the library looked for its own libyaml, or chose its user's kind of build"
fi

"$CMAKE" --install build --prefix installed
[ ! -e installed ] || fail "the library installed itself with its user"
