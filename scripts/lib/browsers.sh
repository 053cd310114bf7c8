# shellcheck shell=bash
# Finds or installs what the browser tests and benchmarks need. Load tools.sh first.

export PATH="$PWD/tests/e2e/node_modules/.bin:$PATH:$CACHE/node/bin:$CACHE/gecko/bin:$CACHE/shellcheck/bin:$CACHE/poppler/bin"

# from_debian PACKAGE...
from_debian() {
  local as_root=()
  have apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo)
  fi
  say "Installing $* from the system's packages"
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null && hash -r
}

node_is_ready() { have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }

need_node() {
  if ! node_is_ready; then
    [ -x "$CACHE/node/bin/node" ] || from_conda "$CACHE/node" nodejs=22 || true
    export PATH="$CACHE/node/bin:$PATH"
    node_is_ready || stop "The browser tests need Node.js 20 or later. Install it, then run this again."
  fi
  [ tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ] && return
  say "Installing the browser tests' packages"
  (cd tests/e2e && npm ci --loglevel error) || stop "npm could not install the packages in tests/e2e."
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    from_debian chromium || playwright install chromium ||
    stop "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
}

need_shellcheck() {
  have shellcheck || from_debian shellcheck || from_conda "$CACHE/shellcheck" shellcheck ||
    stop "The lints need ShellCheck. Install it, then run this again."
}

need_poppler() {
  have pdftoppm || from_debian poppler-utils || from_conda "$CACHE/poppler" poppler ||
    stop "The tests read PDFs back with Poppler. Install it, then run this again."
}

find_firefox() {
  { have firefox-esr || have firefox || from_debian firefox-esr; } &&
    { have geckodriver || from_conda "$CACHE/gecko" geckodriver; }
}

find_webkit() {
  { have WebKitWebDriver && have xvfb-run && have xauth; } || from_debian webkit2gtk-driver xvfb xauth
}

find_quarto() {
  have quarto && return
  # conda-forge's Quarto finds its parts only inside its own environment.
  export PARLOUR_QUARTO_PREFIX="$CACHE/quarto"
  have micromamba && { [ -x "$CACHE/quarto/bin/quarto" ] || from_conda "$CACHE/quarto" quarto; }
}

find_renderers() {
  { have inkscape && have rsvg-convert; } || from_debian --no-install-recommends inkscape librsvg2-bin
}

# optional NAME: finds NAME, or has its tests skipped. CI skips nothing.
optional() {
  "find_$1" && return
  [ -z "${CI:-}" ] || stop "$1 could not be installed, and CI skips nothing."
  export PARLOUR_SKIP="${PARLOUR_SKIP:-} $1"
}
