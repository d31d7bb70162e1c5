#!/usr/bin/env bash
# Makes build/packages/teahouse_VERSION_ARCHITECTURE.deb.
source "$(dirname "$0")/../../../run"
source "$root/src/packaging/browser_version.sh"

install_packages "${game_packages[@]}" dpkg-dev file
configure
build_targets teahouse teahouse-cli teahouse-server pbrain-teahouse icons
build_browser_version
cpack --config "$build/CPackConfig.cmake" -G DEB -B "$build/packages"
rm -rf "$build/packages/_CPack_Packages"
