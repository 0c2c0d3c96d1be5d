# Finds the programs and packages that build.sh needs, and installs those that are missing.

has() { command -v "$1" >/dev/null 2>&1; }

# Prints the first of the arguments that is a program.
first_program() {
  local name
  for name in "$@"; do command -v "$name" 2>/dev/null && return; done
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else has sudo && sudo "$@"; fi
}

# provide CHECK WHAT DEBIAN_PACKAGES HOMEBREW_PACKAGE: installs unless the command CHECK succeeds.
provide() {
  $1 && return
  if has apt-get; then
    echo "Installing $2 with apt-get: $3" >&2
    [ -n "${apt_is_updated:-}" ] || as_root apt-get update -qq >&2 || true
    apt_is_updated=1
    # A machine that has just started is often busy with its own upgrades.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -o DPkg::Lock::Timeout=300 -y -qq \
      --no-install-recommends $3 >&2 || true
  elif has brew && [ -n "$4" ]; then
    echo "Installing $2 with Homebrew: $4" >&2
    brew install $4 >&2 || true
  fi
  hash -r
  $1
}

# The same, but stops with the steps to take by hand. A fifth argument names the setting that points to a copy.
require() {
  provide "$@" && return
  {
    echo "$2 is needed and could not be installed. Install it, then run this again:"
    echo "  Debian, Ubuntu:  sudo apt-get install $3"
    echo "  macOS:           brew install $4"
    [ -z "${5:-}" ] || echo "If you have it already, set $5 to its path."
  } >&2
  exit 1
}

optional() {
  provide "$@" || echo "SKIPPING the tests that need $2, which could not be installed (Debian: $3)." >&2
}

# find_program SETTING NAMES...: exports SETTING as the path of the program it names, or else of the first of NAMES.
find_program() {
  local setting=$1 path
  shift
  if [ -n "${!setting:-}" ] && ! has "${!setting}"; then
    echo "$setting is set to \"${!setting}\", which is not a program. Correct it or unset it." >&2
    exit 1
  fi
  path=$(first_program "${!setting:-}" "$@") && export "$setting=$path"
}

has_node() { has node && has npm; }
has_emcc() { find_program EMCC emcc; }
has_firefox() { find_program FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }
has_webkit() { has Xvfb && find_program WEBKIT_DRIVER WebKitWebDriver; }

has_chromium() {
  find_program CHROMIUM chromium chromium-browser google-chrome /Applications/Chromium.app/Contents/MacOS/Chromium \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

has_freedoom() {
  local folder
  for folder in "${FREEDOOM_DIR:-}" /usr/share/games/doom /usr/share/doom; do
    [ -f "$folder/freedoom1.wad" ] && export FREEDOOM_DIR=$folder && return
  done
}

# Homebrew keeps LLVM off the PATH, and Apple's clang has no libFuzzer.
prefer_homebrew_llvm() { if has brew; then PATH="$(brew --prefix)/opt/llvm/bin:$PATH"; fi; }

has_sanitizers() {
  prefer_homebrew_llvm
  find_program CLANG clang && echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
    "$CLANG" -fsanitize=address,undefined,fuzzer -x c - -o .build/sanitizer-probe 2>/dev/null
}

has_c_linters() {
  prefer_homebrew_llvm
  find_program CLANG_FORMAT clang-format && find_program CLANG_TIDY clang-tidy
}

has_python() { has python3 && python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))'; }
has_python_linters() { has mypy && has flake8; }
has_mono() { has mono && has mcs; }

has_cmake() { has cmake && has pkg-config && has cc; }

# A Node that is too old stops here: the system's packages would only give the same one again.
need_node() {
  if has node; then node web/tools/set-up.mjs || exit 1; fi
  require has_node "Node.js 20 or later" "nodejs npm" node
}

need_make() { require "has make" make make make; }
need_cmake() { require has_cmake "CMake with pkg-config and cc" "cmake pkg-config gcc libc6-dev" "cmake pkg-config"; }
need_emcc() { require has_emcc Emscripten emscripten emscripten EMCC; }
need_chromium() { require has_chromium Chromium chromium "--cask google-chrome" CHROMIUM; }
need_sanitizers() { need_make && require has_sanitizers "clang with its sanitizers" "clang libclang-rt-dev" llvm CLANG; }
need_c_linters() { need_make && require has_c_linters "clang-format with clang-tidy" "clang-format clang-tidy" llvm; }
need_python() { require has_python "Python 3.9 or later" python3 python; }
need_python_linters() { require has_python_linters "mypy with flake8" "mypy flake8" "mypy flake8"; }
need_mono() { require has_mono "Mono with its C# compiler" "mono-runtime mono-mcs" mono; }
want_freedoom() { optional has_freedoom Freedoom freedoom ""; }
want_firefox() { optional has_firefox Firefox firefox-esr "--cask firefox"; }
want_webkit() { optional has_webkit WebKit "webkit2gtk-driver xvfb" ""; }
want_gcc_11() { optional "has gcc-11" "GCC 11" "gcc-11 libc6-dev" ""; }
want_poppler() { optional "has pdftoppm" pdftoppm poppler-utils poppler; }
need_packages() { node web/tools/set-up.mjs "$@"; }
