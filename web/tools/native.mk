# The C tests, the fuzzers and clang-tidy, for build.sh. Run from the project's root.
# `test` runs the programs whose names contain ONLY, `fuzz` runs each fuzzer for DURATION seconds, and `tidy` lints.
# `test-gcc-11` runs the tests with the oldest GCC that is supported, optimised and without sanitizers.

CLANG ?= clang
CLANG_TIDY ?= clang-tidy

LANGUAGE := -std=c11 -Ic -Itests/c -ffp-contract=off -Wall -Wextra -Werror
# The fuzzers' coverage is compiled in for all, so that the library is built once.
SANITIZERS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
# The analyser stops exploring a function at this budget, which is that of its shallow mode. The default doubles the time.
ANALYSIS := -Xclang -analyzer-config -Xclang max-nodes=75000

# Each version of a tool has a folder of its own, so that none reuses another's results.
folder_for = .build/$(1)-$(firstword $(shell "$(2)" --version 2>&1 | cksum))
OUT := $(call folder_for,native,$(CLANG))
TIDIED := $(call folder_for,tidy,$(CLANG_TIDY))
THIS := $(lastword $(MAKEFILE_LIST))

SOURCES := $(wildcard c/*/*.c tests/c/*.c tests/c/*/*.c)
LIBRARY := $(patsubst %.c,$(OUT)/%.o,$(filter c/%,$(SOURCES)))
SUPPORT := $(patsubst %.c,$(OUT)/%.o,$(filter tests/c/support/%,$(SOURCES)))
NAMES := $(sort $(basename $(notdir $(filter tests/c/%_test.c tests/c/%_fuzz.c,$(SOURCES)))))
CHOSEN := $(strip $(foreach name,$(NAMES),$(if $(findstring $(or $(ONLY),_),$(name).c),$(name))))

.PHONY: programs test test-gcc-11 fuzz tidy example
.SECONDARY:
.SILENT:

programs: $(NAMES:%=$(OUT)/%)

test: $(CHOSEN:%=run-%)
	$(if $^,,$(error No C test matches "$(ONLY)"))

# allocation_test asks AddressSanitizer how much memory is in use.
test-gcc-11:
	$(MAKE) --file=$(THIS) --no-print-directory CLANG=gcc-11 SANITIZERS=-O2 \
	  $(addprefix run-,$(filter-out allocation_test %_fuzz,$(NAMES)))

run-%_test: $(OUT)/%_test
	$< && echo "ok $(<F)"

run-%_fuzz: $(OUT)/%_fuzz
	mkdir -p .build/fuzz
	output=$$($< -seed=1 -runs=3000 -artifact_prefix=.build/fuzz/$(<F)- 2>&1) || { echo "$$output"; exit 1; }
	echo "ok $(<F)"

fuzz: $(filter %_fuzz,$(NAMES:%=$(OUT)/%))
	for name in $(^F); do \
	  kept=.build/fuzz/$$name && mkdir -p $$kept-corpus && \
	  $(OUT)/$$name -max_total_time=$(DURATION) -artifact_prefix=$$kept- $$kept-corpus || exit 1; \
	done

# A program of the manual, from the file MAIN to the file PROGRAM.
example: $(LIBRARY)
	"$(CLANG)" $(LANGUAGE) $(SANITIZERS) "$(MAIN)" $^ -lm -o "$(PROGRAM)"

tidy: $(SOURCES:%=$(TIDIED)/%.ok)

$(TIDIED)/%.ok: % .clang-tidy $(THIS) $(wildcard c/*.h c/*/*.h tests/c/*/*.h)
	output=$$("$(CLANG_TIDY)" --quiet $< -- $(LANGUAGE) $(ANALYSIS) 2>&1) || { echo "$$output"; exit 1; }
	mkdir -p $(@D) && touch $@

$(OUT)/%_test: $(OUT)/tests/c/%_test.o $(LIBRARY) $(SUPPORT)
	"$(CLANG)" $(SANITIZERS) $^ -lm -o $@

$(OUT)/%_fuzz: $(OUT)/tests/c/%_fuzz.o $(LIBRARY) $(SUPPORT)
	"$(CLANG)" $(SANITIZERS) -fsanitize=fuzzer $^ -lm -o $@

$(OUT)/%.o: %.c $(THIS)
	mkdir -p $(@D)
	"$(CLANG)" $(LANGUAGE) $(SANITIZERS) -MMD -MP -c $< -o $@

-include $(SOURCES:%.c=$(OUT)/%.d)
