#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
source web/tools/install.sh

usage() {
  cat <<'END'
./build.sh                  build dist/, and the WASM if c/ has changed
./build.sh serve [port]     serve the page, and reload it when a source changes
./build.sh test [part...]   run the tests; the parts are lint, c, api, browser, package, tools and bench
./build.sh test PATH...     run some test files, such as tests/c/grid_test.c
./build.sh fuzz [seconds]   run each fuzzer, for 60 seconds unless told
./build.sh bench [row...]   time the library beside its peers; --help lists the rows and options
./build.sh format           format all code
Each installs what it needs. EMCC, CLANG, CHROMIUM, FIREFOX and FREEDOOM_DIR point to copies of your own.
END
}

# When its event loop empties, Node 20 waits for the optimising thread, which may itself be waiting for a garbage collection.
steady_node() { node --no-concurrent-recompilation "$@"; }
tool() { steady_node .build/tools.mjs "$@"; }
c_files() { find c tests -name node_modules -prune -o -name '*.[ch]' -print; }

set_up() {
  need_node
  need_packages .
  npm run --silent tools
  # Lets the tests and the benchmark import the built package by its name.
  ln -sfn .. node_modules/spacepart
}

build() {
  tool wasm-is-current || need_emcc
  tool build
}

lint() {
  local status=0
  npx biome ci --error-on-warnings --colors=off . || status=1
  npx tsc --project web || status=1
  npx tsc --project web/tools || status=1
  c_files | xargs clang-format --dry-run --Werror || status=1
  tool tidy || status=1
  return $status
}

node_tests() {
  local files limit=""
  files=$(find "$1" -name node_modules -prune -o -name '*.test.mjs' -print | sort)
  [ -n "$files" ] || { echo "There are no tests in $1." >&2 && return 1; }
  # A test that hangs fails by name. The option came with Node 20.11.
  [[ $(node --help) != *--test-timeout* ]] || limit=--test-timeout=$((${TEST_SECONDS:-1200} * 1000))
  steady_node --test --test-reporter=spec $limit $files
}

bench() {
  need_packages tests
  need_packages tests/bench
  case " $* " in *" --chromium "* | *" --write "*) need_chromium ;; esac
  build
  steady_node tests/bench/main.mjs "$@"
}

test_part() {
  case $1 in
    lint) need_c_linters && lint ;;
    c) need_sanitizers && tool native ;;
    tests/c/*) need_sanitizers && tool native "$(basename "$1")" ;;
    bench) need_chromium && bench --tiny --chromium ;;
    api | browser | package | tools) test_part "tests/$1" ;;
    tests/api*) want_freedoom && node_tests "$1" ;;
    tests/browser*) need_chromium && want_firefox && want_freedoom && want_poppler && node_tests "$1" ;;
    tests/*) need_chromium && need_emcc && need_sanitizers && node_tests "$1" ;;
    *) echo "There is no test part \"$1\"." >&2 && usage >&2 && exit 2 ;;
  esac
}

refuse_stale_wasm_in_ci() {
  if [ -n "${CI:-}" ] && ! tool wasm-is-current; then
    echo "web/lib/spacepart.wasm was not built from these sources. Run ./build.sh and commit it." >&2
    exit 1
  fi
}

run_tests() {
  local part failed=""
  need_packages tests
  if [ $# = 0 ]; then
    refuse_stale_wasm_in_ci
    need_emcc
    tool wasm
    set -- lint c api browser package tools bench
  fi
  build
  for part in "$@"; do
    echo "== $part"
    test_part "$part" || failed="$failed $part"
  done
  [ -z "$failed" ] || { echo "FAILED:$failed" >&2 && exit 1; }
  echo "Passed: $*"
}

command=${1:-build}
shift || true
case $command in
  build) set_up; build ;;
  serve) set_up; tool wasm-is-current || need_emcc; exec node .build/tools.mjs serve "$@" ;;
  bench) set_up; bench "$@" ;;
  test) set_up; run_tests "$@" ;;
  fuzz) set_up; need_sanitizers; tool fuzz "$@" ;;
  format) set_up; need_c_linters; c_files | xargs clang-format -i; npx biome check --write . ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
