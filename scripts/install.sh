# Installs what ./dev needs and skips what is there. Programs go to a cache that clones share.

readonly TRUNK_VERSION=0.21.14
readonly TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/damas"
export PATH="$TOOLS/bin:$TOOLS/trunk/bin:$PWD/node_modules/.bin:$PATH"

installing() {
  echo "==> Installing $*" >&2
}

has_version() {
  [[ "$("$1" --version 2>/dev/null)" == *" $2"* ]]
}

install_build_tools() {
  if [[ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]; then
    installing "Rust's wasm32-unknown-unknown target"
    rustup target add wasm32-unknown-unknown
  fi

  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    installing "wasm-opt, the linters and the browser tests' packages into node_modules"
    npm ci --no-audit --no-fund
  fi

  if ! has_version trunk "$TRUNK_VERSION"; then
    installing "Trunk $TRUNK_VERSION into $TOOLS"
    # A ready build saves ten minutes of compiling.
    if command -v micromamba >/dev/null; then
      micromamba create --yes --quiet --prefix "$TOOLS/trunk" --channel conda-forge "trunk=$TRUNK_VERSION"
    else
      cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
    fi
  fi

  # The program has to match the library exactly.
  local bindgen
  bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
  if ! has_version wasm-bindgen "$bindgen"; then
    installing "wasm-bindgen $bindgen into $TOOLS"
    cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --force --root "$TOOLS"
  fi
}

install_test_tools() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    installing "rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  find_browser CHROMIUM chromium chromium-browser google-chrome
  find_browser FIREFOX firefox-esr firefox
}

# Exports VARIABLE as the first of the programs on PATH, installing the first if there is none.
find_browser() {
  local variable=$1 package=$2 sudo=""
  local path=${!variable:-$(type -P "${@:2}" | head -n 1 || true)}
  if [[ -z $path ]]; then
    if ! command -v apt-get >/dev/null; then
      echo "Install $package, or set $variable to its program." >&2
      exit 1
    fi
    installing "$package with apt-get"
    [[ $EUID == 0 ]] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package"
    path=$(type -P "$package")
  fi
  export "$variable=$path"
}
