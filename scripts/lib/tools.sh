# shellcheck shell=bash
# Finds or installs the build tools: what is installed first, then a prebuilt copy, and last a build from source.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/parlour"
TOOLS="$CACHE/tools"
export PATH="$TOOLS/bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
stop() { printf '\nStopped: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# from_conda PREFIX PACKAGE...
from_conda() {
  local prefix=$1 action=create client
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    # A client will not adopt a folder that cargo has already installed into.
    if [ -d "$prefix" ]; then
      action=install
      mkdir -p "$prefix/conda-meta" && touch "$prefix/conda-meta/history"
    fi
    say "Installing $* from conda-forge"
    "$client" "$action" --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 && hash -r && return
  done
  return 1
}

# from_release PROJECT TAG ARCHIVE FOLDER: unpacks a program's own release into FOLDER.
from_release() {
  have curl && mkdir -p "$4" &&
    curl --fail --silent --location --connect-timeout 10 "${PARLOUR_RELEASES:-https://github.com}/$1/releases/download/$2/$3.tar.gz" |
    tar -xzf - -C "$4" --strip-components 1 2>/dev/null && hash -r
}

rust_is_ready() {
  have cargo && have rustc &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$(sed -n 's/^rust-version = "1\.\([0-9]*\)"/\1/p' Cargo.toml)" ] &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  rust_is_ready && return
  if have rustup; then
    say "Asking rustup for the wasm target"
    RUSTUP_MAX_RETRIES=0 rustup target add wasm32-unknown-unknown 2>/dev/null || say "rustup could not add it"
    rust_is_ready && return
  fi
  from_conda "$TOOLS" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 && rust_is_ready && return
  stop "Parlour needs a recent Rust with the wasm32-unknown-unknown target. Install or update Rust with rustup, or install micromamba, then run this again."
}

need_trunk() {
  have trunk && return
  from_conda "$TOOLS" trunk=0.21.14 && return
  say "Building Trunk (several minutes, once)"
  cargo install trunk --version 0.21.14 --locked --root "$TOOLS" || stop "Trunk could not be installed. Install it yourself, then run this again."
}

need_wasm_bindgen() {
  local version platform
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  is_ready() { [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$version" ]; }
  is_ready && return
  case $(uname -sm) in
    "Darwin arm64") platform=aarch64-apple-darwin ;;
    Darwin*) platform=x86_64-apple-darwin ;;
    "Linux aarch64") platform=aarch64-unknown-linux-gnu ;;
    *) platform=x86_64-unknown-linux-musl ;;
  esac
  from_release wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$platform" "$TOOLS/bin" && is_ready && return
  say "Building wasm-bindgen $version, since no prebuilt one could be had (about three minutes, once)"
  cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --force --root "$TOOLS" ||
    stop "wasm-bindgen-cli $version could not be built. Check the connection and that a C compiler is installed."
}

need_wasm_opt() {
  local platform
  is_ready() { have wasm-opt && [ "$(wasm-opt --version | cut -d' ' -f3)" -ge 116 ]; }
  is_ready && return
  from_conda "$TOOLS" binaryen=121 && return
  platform=$(uname -m)-$([ "$(uname -s)" = Darwin ] && echo macos || echo linux)
  from_release WebAssembly/binaryen version_121 "binaryen-version_121-$platform" "$TOOLS" && is_ready && return
  stop "The release build needs wasm-opt 116 or later. Install Binaryen, then run this again."
}

need_build_tools() {
  say "Checking the build tools"
  need_rust
  need_trunk
  need_wasm_bindgen
  export TRUNK_SKIP_VERSION_CHECK=true
}

need_lint_tools() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    stop "The lints need rustfmt and clippy. Install them, then run this again."
}

# Trunk would warn that it has no Rust to build: the site program does that.
# shellcheck disable=SC2034
TRUNK=(trunk --log error)
