#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
source web/tools/install.sh

usage() {
  cat <<'END'
./build.sh                  build dist/, and the WASM if c/ has changed
./build.sh serve [port]     serve the page, and reload it when a source changes
./build.sh test [part...]   run the tests; the parts are lint and the folders of tests/, such as c, api and browser
./build.sh test PATH...     run some test files, such as tests/c/histories_test.c
./build.sh fuzz [seconds]   run each fuzzer, for 60 seconds unless told
./build.sh bench [row...]   time the library beside its peers; --help lists the rows and options
./build.sh reference        write the manual's demo reference from the demos' definitions
./build.sh format           format all code
Each installs what it needs. EMCC, CLANG, CLANG_FORMAT, CLANG_TIDY, CHROMIUM, FIREFOX, WEBKIT_DRIVER and
FREEDOOM_DIR point to copies of your own.
END
}

# When its event loop empties, Node 20 waits for the optimising thread, which may itself be waiting for a garbage collection.
steady_node() { node --no-concurrent-recompilation "$@"; }
tool() { steady_node .build/tools.mjs "$@"; }
cores=$(getconf _NPROCESSORS_ONLN)
native="make --file=web/tools/native.mk --jobs=$cores --keep-going"
test_files() { find "$1" -name node_modules -prune -o -name '*.test.mjs' -print | sort; }
c_files() { find c tests -name node_modules -prune -o -name '*.[ch]' -print; }
python_files() { find web tests -name node_modules -prune -o -name '*.py' -print; }

set_up() {
  need_node
  need_packages .
  npm run --silent tools
  # Lets the tests and the benchmark import the built package by its name.
  ln -sfn .. node_modules/spacepart
}

build() {
  tool wasm-is-current || need_emcc
  tool build "$@"
}

lint() {
  local status=0
  npx biome ci --error-on-warnings --colors=off . || status=1
  npx tsc --project web || status=1
  npx tsc --project web/tools || status=1
  c_files | xargs "$CLANG_FORMAT" --dry-run --Werror || status=1
  python_files | xargs flake8 || status=1
  python_files | xargs mypy --strict --cache-dir=.build/mypy || status=1
  $native tidy || status=1
  return $status
}

node_tests() {
  local files options=""
  files=$(test_files "$1")
  [ -n "$files" ] || { echo "There are no tests in $1." >&2 && return 1; }
  # Every core works, and a test that hangs fails by name. Node has had both options since 20.11.
  [[ $(node --help) != *--test-timeout* ]] ||
    options="--test-concurrency=$cores --test-timeout=$((${TEST_SECONDS:-1200} * 1000))"
  steady_node --test --test-reporter=spec $options $files
}

test_with_gcc_11() {
  want_gcc_11
  ! has gcc-11 || { echo "With GCC 11:" && $native test-gcc-11; }
}

bench() {
  need_packages tests tests/bench || exit 1
  case " $* " in *" --chromium "* | *" --write "*) need_chromium ;; esac
  steady_node tests/bench/main.mjs "$@"
}

test_part() {
  case $1 in
    lint) need_c_linters && need_python_linters && lint ;;
    c | tests/c | tests/c/) need_sanitizers && $native test && test_with_gcc_11 ;;
    tests/c/*) need_sanitizers && $native test ONLY="$(basename "$1")" ;;
    bench) bench --tiny --chromium ;;
    tests/demos | tests/demos/ | tests/demos/plain*) need_python && need_mono && want_freedoom && node_tests "$1" ;;
    tests/api* | tests/demos* | tests/files*) want_freedoom && node_tests "$1" ;;
    tests/browser*) need_chromium && want_firefox && want_webkit && want_freedoom && want_poppler && node_tests "$1" ;;
    tests/*) need_chromium && need_emcc && need_sanitizers && need_cmake && want_freedoom && node_tests "$1" ;;
    *)
      [ -d "tests/$1" ] || { echo "There is no test part \"$1\"." >&2 && usage >&2 && exit 2; }
      test_part "tests/$1"
      ;;
  esac
}

refuse_stale_wasm_in_ci() {
  if [ -n "${CI:-}" ] && ! tool wasm-is-current; then
    echo "web/lib/spacepart.wasm was not built from these sources. Run ./build.sh and commit it." >&2
    exit 1
  fi
}

# clang-tidy and the native compiler take the processor time that the other parts leave idle. This prints nothing,
# since the parts that need its results come last, and repeat any step of it that failed.
start_native_early() {
  need_sanitizers
  need_c_linters
  nice -n 19 $native tidy >/dev/null 2>&1 &
  nice -n 10 $native programs >/dev/null 2>&1 &
  compiling=$!
  trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
}

all_parts() {
  test_files tests | cut -d/ -f2 | uniq | grep -vx -e bench -e browser -e package
  echo bench browser c package lint
}

run_tests() {
  local part began failed="" times="" compiling="" recompile=""
  need_packages tests
  SECONDS=0
  # A whole run, or one that names a compiler, tests the module that the compiler makes now.
  if [ $# = 0 ] || [ -n "${EMCC:-}" ]; then need_emcc && recompile=--recompile; fi
  if [ $# = 0 ]; then
    refuse_stale_wasm_in_ci
    start_native_early
    set -- $(all_parts)
  fi
  build $recompile
  times="build $SECONDS"
  for part in "$@"; do
    echo "== $part"
    began=$SECONDS
    case $part in c) wait $compiling || true ;; lint) wait ;; esac
    test_part "$part" || failed="$failed $part"
    times="$times, $part $((SECONDS - began))"
  done
  echo "Seconds: $times; in all $SECONDS"
  [ -z "$failed" ] || { echo "FAILED:$failed" >&2 && exit 1; }
  echo "Passed: $*"
}

fuzz() {
  [[ $1 =~ ^[1-9][0-9]*$ ]] || { echo "Give the time to fuzz in whole seconds." >&2 && exit 1; }
  need_sanitizers
  $native fuzz DURATION="$1"
}

command=${1:-build}
shift || true
case $command in
  build) set_up; build ;;
  serve) set_up; tool wasm-is-current || need_emcc; exec node .build/tools.mjs serve "$@" ;;
  bench) set_up; build; bench "$@" ;;
  test) set_up; run_tests "$@" ;;
  fuzz) set_up; fuzz "${1:-60}" ;;
  reference) set_up; build; tool reference ;;
  format) set_up; need_c_linters; c_files | xargs "$CLANG_FORMAT" -i; npx biome check --write . ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
