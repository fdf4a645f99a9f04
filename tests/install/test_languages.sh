#!/usr/bin/env bash
# C++ and C# each play a game to its end against the installed library.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

needs c++ mcs mono
install_under prefix
export PKG_CONFIG_PATH=$libdir/pkgconfig

pkg-config --cflags --libs horsemusket |
    xargs c++ -std=c++17 -Wall -Wextra -Wpedantic -Werror "$HM_SOURCE_DIR/examples/minimal.cpp" -o cpp
plays ./cpp

csharp=$HM_SOURCE_DIR/examples/csharp
mcs -unsafe -warn:4 -warnaserror -out:Narrator.exe "$csharp"/*.cs
LD_LIBRARY_PATH=$libdir mono Narrator.exe "$csharp/french.txt" >french
grep -q '^Tour 1, \(Armée du Nord\|Coalisés\) : mouvement$' french || fail "no first turn in French"
tail -n 1 french | grep '^Victoire du camp \|^Partie nulle' || fail "the C# game did not end"
if grep '^\[en\]\|[{}]' french; then
    fail "those lines were not translated"
fi
