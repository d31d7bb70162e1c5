#!/usr/bin/env bash
# Builds the Windows zip and some test programs, and runs both under Wine. Name the programs, such
# as `app ai`, for others than those that lean most on the system.
source "$(dirname "${BASH_SOURCE[0]}")/../../src/packaging/windows/build.sh"

programs=("$@")
(($# > 0)) || programs=(base rules ini storage seats server console)

install_packages "${test_packages[@]}" wine wine64 unzip
build_windows -DTEAHOUSE_WERROR=ON -DTEAHOUSE_LONG_TESTS=OFF -DCMAKE_CROSSCOMPILING_EMULATOR=wine
cmake --build "$windows_build" --parallel "$(cores)" --target "${programs[@]/%/_tests}"

# Wine gets a Windows of its own, and is kept from fetching Mono and Gecko or adding to the menus.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
unset DISPLAY WAYLAND_DISPLAY
wineboot --init >/dev/null 2>&1
WINEPATH=$prefix/bin ctest --test-dir "$windows_build" --output-on-failure --no-tests=error \
    --parallel "$(cores)" --tests-regex "^($(IFS='|' && echo "${programs[*]}"))$"
# What runs now has no display, and would pass that on.
wineserver --kill || true
wineserver --wait
bash "$root/tests/windows/zip_test.sh" "$packages"/teahouse-*-windows.zip
