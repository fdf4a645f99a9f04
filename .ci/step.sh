# shellcheck shell=bash
# Sourced by every step, which then runs at the top of the checkout.
# Needs: gcc libc6-dev cmake ninja-build pkg-config libyaml-dev libcmocka-dev python3
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export HM_BUILD_DIR=$PWD/build/ci/release
# shellcheck source=cmake/setup.sh
source cmake/setup.sh

# project_files FIND-EXPRESSION...: the project's own files that match, each ended by a NUL.
project_files() {
    find .ci cmake examples include lib tests -type f \( "$@" \) -print0 | sort -z
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

configure_release() {
    configure "$build" -DHORSEMUSKET_WERROR=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
}
