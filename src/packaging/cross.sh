# What the Windows and browser builds share. Source it; it brings the functions of ./run too.
# Toolchains and libraries are kept in $cache, outside the checkout, and made only once.
source "$(dirname "${BASH_SOURCE[0]}")/../../run"

cache=${TEAHOUSE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/teahouse}
packages=$build/packages
cross_packages=(cmake ninja-build make pkg-config dpkg-dev xz-utils libfmt-dev libcli11-dev
    nlohmann-json3-dev libutfcpp-dev libboost-dev catch2)

fail() {
    echo "$*" >&2
    exit 1
}

command -v apt-get >/dev/null || fail "This is built from Debian's packages, so it needs Debian or Ubuntu."

# once FOLDER FUNCTION [ARGUMENT...]: calls the function, unless FOLDER has a mark that the same
# text has run with the same arguments. Its output goes to a log, which is shown if it fails.
once() {
    local folder=$1 recipe mark
    shift
    recipe=$({ declare -f "$1" && echo "$@"; } | cksum)
    mark=$folder/.marks/$(echo "$*" | tr -cs '[:alnum:]._+\n' - | cut -c 1-100)
    mkdir -p "$folder/.marks"
    (
        flock 9
        [[ ! -f $mark || $(<"$mark") != "$recipe" ]] || exit 0
        echo "Once only: $*" >&2
        # Not `||` or `if`: inside those, bash would carry on after a command that fails.
        trap 'tail -n 40 "$mark.log" >&3; echo "That failed. The whole log is $mark.log" >&3' EXIT
        "$@" >"$mark.log" 2>&1
        trap - EXIT
        echo "$recipe" >"$mark"
    ) 9>"$mark.lock" 3>&2
}

# Runs apt-get on lists of our own, so that it needs no root and the system's stay as they are.
source_apt() {
    local apt=$cache/apt
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/sources" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# The machine's `deb` lines for its own distribution become `deb-src` lines.
list_debian_sources() {
    local apt=$cache/apt list
    rm -rf "$apt/sources"
    mkdir -p "$apt/sources" "$apt/lists/partial" "$apt/archives/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if grep -qsE '^(deb |Components:).*\bmain\b' "$list" && grep -qE 'debian|ubuntu' "$list"; then
            sed -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" \
                >"$apt/sources/${list##*/}"
        fi
    done
    source_apt update
}

unpack_debian_source() {
    local download=$cache/sources/$1.download
    rm -rf "$download" "${cache:?}/sources/$1"
    mkdir -p "$download"
    (
        flock 8
        cd "$download"
        # An old list can name a version that the archive has since dropped.
        source_apt source --only-source --download-only "$1" 2>/dev/null ||
            { list_debian_sources && source_apt source --only-source --download-only "$1"; }
    ) 8>"$cache/sources/.lock"
    dpkg-source --no-copy --extract "$download"/*.dsc "$cache/sources/$1"
    rm -rf "$download"
}

# debian_source NAME...: each source package, with Debian's patches, in $cache/sources/NAME.
# Both ports read them, so build elsewhere.
debian_source() {
    local name
    for name in "$@"; do
        once "$cache/sources" unpack_debian_source "$name"
    done
}

# unpack_upstream_source NAME: likewise, but only the author's own archive, for a library that needs
# none of Debian's changes. Call it through `once`.
unpack_upstream_source() {
    local download=$cache/sources/$1.download get=(source --only-source --download-only --tar-only "$1")
    rm -rf "$download" "${cache:?}/sources/$1"
    mkdir -p "$download" "$cache/sources/$1"
    (
        flock 8
        cd "$download"
        source_apt "${get[@]}" 2>/dev/null || { list_debian_sources && source_apt "${get[@]}"; }
    ) 8>"$cache/sources/.lock"
    tar -xf "$download"/*.orig.tar.* -C "$cache/sources/$1" --strip-components=1
    rm -rf "$download"
}

# Links this machine's header-only libraries into $host_headers: with all of /usr/include on its
# path, a cross compiler would find the wrong C library. Pass it as -DTEAHOUSE_HOST_HEADERS.
host_headers=$cache/host-headers
link_host_headers() {
    local name
    mkdir -p "$host_headers"
    for name in boost fmt CLI nlohmann catch2 utf8cpp/utf8 utf8cpp/utf8.h; do
        [[ -e $host_headers/${name##*/} ]] || ln -sfn "/usr/include/$name" "$host_headers/${name##*/}"
    done
}
