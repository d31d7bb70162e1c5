#!/usr/bin/env bash
# Checks the page's scripts, builds the browser version, and plays it in Chromium, also against
# the desktop program.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

npm run --silent lint
bash "$root/src/packaging/web/build.sh" -DTEAHOUSE_WERROR=ON
install_packages "${game_packages[@]}" xvfb xdotool zbar-tools
configure
build_targets teahouse teahouse-server
npm test
