# shellcheck shell=bash
# Sourced, after step.sh, by the steps that build the library in other ways than the release build.
# shellcheck disable=SC2154 # step.sh sets root

# build_library NAME TARGET [CMAKE OPTION]...: builds one target in build/ci/NAME, strictly.
build_library() {
    local folder=$root/build/ci/$1 target=$2
    shift 2
    configure "$folder" -DHORSEMUSKET_WERROR=ON -DHORSEMUSKET_EXAMPLES=OFF -DHORSEMUSKET_TESTS=OFF \
        -DHORSEMUSKET_INSTALL=OFF "$@"
    compile "$folder" "$target"
}

# The unoptimised build that two steps share.
build_with_gcc_debug() {
    build_library gcc-debug "$1" -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug
}

# Unpacks Debian's source of libyaml in FOLDER. apt is given a list of sources and a cache of its
# own, so this needs no rights, and leaves the machine's packages as they are.
fetch_libyaml() (
    local folder=$1 cache=$1.apt release
    [ ! -d "$folder" ] || return 0
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$cache/lists/partial"
    cd "$cache" || return
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        "Release: $release" 'Identifier: Packages' | sort -u >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$cache/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$cache/lists" -o "Dir::Cache=$cache" -o Acquire::Retries=3)
    "${apt[@]}" update
    "${apt[@]}" source --download-only libyaml
    mkdir source
    tar -xf libyaml_*.orig.tar.* -C source --strip-components 1
    mv source "$folder"
    rm -r "$cache"
)

# cross_build NAME TARGET SYSTEM TRIPLET: as build_library, optimised, with TRIPLET-gcc. Debian has
# no libyaml for Windows, so every other platform gets a static one made from its source, as
# build/ci/NAME/yaml/libyaml.a.
cross_build() {
    local source=$root/build/ci/libyaml yaml=$root/build/ci/$1/yaml
    local cross=("-DCMAKE_SYSTEM_NAME=$3" "-DCMAKE_C_COMPILER=$4-gcc")
    fetch_libyaml "$source"
    cmake -S "$source" -B "$yaml" -G Ninja --log-level=WARNING "${cross[@]}" -DBUILD_TESTING=OFF \
        -DCMAKE_C_FLAGS=-O1
    compile "$yaml"
    build_library "$1" "$2" "${cross[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS=-DYAML_DECLARE_STATIC "-DHORSEMUSKET_YAML_INCLUDE_DIR=$source/include" \
        "-DHORSEMUSKET_YAML_LIBRARY=$yaml/libyaml.a"
}
