# shellcheck shell=bash
# The end of test_archive.sh, whose objects it reuses: makes Debian packages of the unpacked archive,
# has lintian check them, and plays a game with them.
# shellcheck disable=SC2154 # that script and common.sh set them
[ -e /etc/debian_version ] || return 0
needs dpkg-deb dpkg-shlibdeps file
version=$(setting CMAKE_PROJECT_VERSION)

rm -r "$source_dir/build/CMakeCache.txt" package
"$CMAKE" -S "$source_dir" -B "$source_dir/build" "${quietly[@]}" -DCMAKE_BUILD_TYPE=None \
    -DHORSEMUSKET_TESTS=OFF -DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_SKIP_INSTALL_RPATH=ON
"$CMAKE" --build "$source_dir/build" --parallel 2 >/dev/null
"$CMAKE" --install "$source_dir/build" --prefix prefix >/dev/null
triplet=$(dpkg-architecture --query DEB_HOST_MULTIARCH)
LD_LIBRARY_PATH=$work/prefix/lib/$triplet build_with_pkg_config "$work/prefix/lib/$triplet"

(umask 002 && "$cpack" --config "$source_dir/build/CPackConfig.cmake" -B "$work/packages")
rm -r "$source_dir" prefix
if [ -n "${CI:-}" ] || command -v lintian >/dev/null; then
    lintian --allow-root --no-cfg --fail-on error,warning packages/*.deb || fail "lintian objects"
fi

# has PACKAGE FIELD PATTERN
has() {
    dpkg-deb --field packages/"$1_$version"_*.deb "$2" | grep -Eq "$3"
}
for package in libhorsemusket1 libhorsemusket-dev horsemusket; do
    dpkg-deb --extract packages/"${package}_$version"_*.deb root
    cmp "$HM_SOURCE_DIR/LICENSE" "root/usr/share/doc/$package/copyright"
    zgrep -Fx "  * Release $version." "root/usr/share/doc/$package/changelog.gz"
done
zcmp "$HM_SOURCE_DIR/examples/hm-play/hm-play.1" root/usr/share/man/man1/hm-play.1.gz
has libhorsemusket1 Depends '^libc6[^,]*, libyaml-0-2[^,]*$' || fail "the library needs other things"
has libhorsemusket-dev Depends "libhorsemusket1 \(= $version\)" || fail "-dev lacks the library"
has horsemusket Depends "libhorsemusket1 \(>= $version\)" || fail "the programs lack the library"
[ ! -e root/usr/bin/hm-board ] || has horsemusket Depends libsdl2 || fail "hm-board lacks SDL"

dpkg-deb --raw-extract packages/libhorsemusket1_*.deb runtime
grep -Fx "libhorsemusket 1 libhorsemusket1 (>= $version)" runtime/DEBIAN/shlibs
grep -q ldconfig runtime/DEBIAN/triggers || fail "the linker would not be told of the library"
printf '%s\n' "lib/$triplet/libhorsemusket.so.1"{,".${version#1.}"} \
    share/doc/libhorsemusket1/{changelog.gz,copyright} |
    diff - <(find runtime/usr ! -type d -printf '%P\n' | LC_ALL=C sort) ||
    fail "the runtime package has other files"

export LD_LIBRARY_PATH=$work/runtime/usr/lib/$triplet
root/usr/bin/hm-play checkerboard/basic --players greedy --seed 1 --json </dev/null |
    grep -q '"to_act":null' || fail "hm-play did not finish a game"
build_with_pkg_config "$work/root/usr/lib/$triplet" "--define-variable=prefix=$work/root/usr"
build_consumer package -DWAY=package "-DCMAKE_PREFIX_PATH=$work/root/usr" -DWANTED_VERSION=1.0
