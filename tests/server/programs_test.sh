#!/usr/bin/env bash
# The real programs, on 127.0.0.1. Usage: programs_test.sh TEAHOUSE-SERVER TEAHOUSE-CLI
set -euo pipefail
server=$1 cli=$2
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "Failed: $*" >&2
    exit 1
}

# start NAME COMMAND...: sets $pid, and opens its output for reading as $output.
start() {
    mkfifo "$1"
    "${@:2}" >"$1" &
    pid=$!
    exec {output}<"$1"
}

# ends_with CODE TEXT COMMAND...
ends_with() {
    local said code=0
    said=$("${@:3}" 2>&1) || code=$?
    [[ $code == "$1" && $said == *"$2"* ]] || fail "${*:3} ends with $1 and '$2', not $code: $said"
}

echo "The computer hosts and joins, though the server is killed in between"
start first "$server" --port 0 --home home
read -r -u "$output" url
[[ $url =~ ^http://127\.0\.0\.1:([0-9]+)/$ ]] || fail "the first line is the URL, not $url"
port=${BASH_REMATCH[1]} server_pid=$pid
start host "$cli" host "$url" --rule renju --size 9 --opening swap2 --clock 600+1 --nodes 200 --json
read -r -u "$output" link
host_output=$output
kill -KILL "$server_pid"
wait "$server_pid" 2>/dev/null || true
start second "$server" --port "$port" --home home
read -r -u "$output" url
joined=$("$cli" join "$link" --level rung1 --nodes 200 --json)
read -r -u "$host_output" hosted
[[ $hosted == "$joined" && $joined == *'"to_move":null'* ]] || fail "both end alike: $hosted $joined"

echo "Bad input ends with 2, and other trouble with 1"
ends_with 2 "no such table" "$cli" join "$url?table=aaaaaaaaaaaaaaaaaaaaaaaaaa"
ends_with 2 "names no table" "$cli" join "$url"
ends_with 2 "not an address" "$server" --listen teapot --home other
ends_with 1 "another server" "$server" --port 0 --home home
kill "$pid"
wait "$pid" || fail "the server stops cleanly"
ends_with 1 "no server answers" "$cli" join "$link"

echo "An https link needs a certificate that is trusted, and is for its host"
# secure_link NAME: sets $link to a TLS server that has no tables, and a certificate for NAME.
secure_link() {
    local word address
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
        -addext "subjectAltName=$1" -keyout "$1.key" -out "$1.pem" 2>/dev/null
    start "$1" openssl s_server -accept 127.0.0.1:0 -www -cert "$1.pem" -key "$1.key" 2>/dev/null
    while read -r -u "$output" word address && [[ $word != ACCEPT ]]; do :; done
    link="https://$address/?table=aaaaaaaaaaaaaaaaaaaaaaaaaa"
}
secure_link IP:127.0.0.1
ends_with 1 "is not trusted: self" "$cli" join "$link"
ends_with 1 "answers with status 200" env SSL_CERT_FILE=IP:127.0.0.1.pem "$cli" join "$link"
secure_link DNS:example.org
ends_with 1 "mismatch" env SSL_CERT_FILE=DNS:example.org.pem "$cli" join "$link"
