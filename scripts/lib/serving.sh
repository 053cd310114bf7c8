# shellcheck shell=bash
# Runs Trunk's server. Load tools.sh first.

is_listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

need_port() {
  [[ $1 =~ ^[1-9][0-9]{0,4}$ && $1 -le 65535 ]] || stop "The port must be a number from 1 to 65535, not \"$1\"."
  ! is_listening "$1" || stop "Port $1 is in use. Choose another with --port."
}

# start_server PORT OPTION...: returns once the site is built and served. The server ends with the script.
start_server() {
  "${TRUNK[@]}" serve --port "$@" &
  server=$!
  trap 'kill "$server" 2>/dev/null' EXIT
  until is_listening "$1"; do
    kill -0 "$server" 2>/dev/null || stop "The server could not start; the cause is above."
    sleep 0.2
  done
}
