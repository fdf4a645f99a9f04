#!/usr/bin/env bash
# FetchContent; and then, to save a rebuild, the same tree installed with an absolute libdir.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

libdir=$work/elsewhere/libraries
build_consumer build -DWAY=fetch -DBUILD_SHARED_LIBS=ON
[ -z "$(find build -name 'hm-*')" ] || fail "the examples were built unasked"

build_consumer build -DHORSEMUSKET_INSTALL=ON -DHORSEMUSKET_EXAMPLES=ON \
    "-DCMAKE_INSTALL_PREFIX=$work/prefix" "-DCMAKE_INSTALL_LIBDIR=$libdir"
"$CMAKE" --install build >/dev/null
rm -r build

prefix/bin/hm-check checkerboard/basic
build_with_pkg_config "$libdir"
build_consumer package -DWAY=package "-Dhorsemusket_DIR=$libdir/cmake/horsemusket"
