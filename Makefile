# Keeps to GNU make 3.81, which is what macOS ships.

CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60

# `make install` installs what was built, so it takes up the settings of the last build.
ifeq ($(filter-out uninstall,$(MAKECMDGOALS)) $(wildcard build/settings),install build/settings)
CC := $(shell sed -n 1p build/settings)
CPPFLAGS := $(shell sed -n 2p build/settings)
CFLAGS := $(shell sed -n 3p build/settings)
LDFLAGS := $(shell sed -n 4p build/settings)
endif
export CC CPPFLAGS CFLAGS LDFLAGS PREFIX DESTDIR

# What the build needs whatever CFLAGS is. SOLVE_LIBRARY switches off the solver files' own mains.
PROJECT_FLAGS := -std=c11 -Iinclude -DSOLVE_LIBRARY
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS)

HEADERS := $(wildcard include/*.h src/*/*.h)
SOURCES := $(wildcard src/*.c src/*/*.c)
OBJECTS := $(SOURCES:%.c=build/%.o)

TEST_HEADERS := $(wildcard tests/*/*.h)
TEST_SOURCES := $(wildcard tests/*/*.c)
# Every file in src/ but main.c is a problem's solver. The scripts in tests/ read these two lists.
export PROBLEMS := $(filter-out main,$(basename $(notdir $(wildcard src/*.c))))
export PASTED := $(PROBLEMS) mex-usaco
ALONE := $(addprefix build/alone/,$(PASTED))
FAILING := build/tests/solve-failing $(addprefix build/tests/alone-failing/,$(PROBLEMS))
UNITS := $(patsubst %.c,build/%,$(wildcard tests/unit/*.c)) build/tests/unit/reader-portable
ORACLES := tests/support/compare_readers.c tests/support/naive_reader.c tests/support/printable.c
HELPERS := $(addprefix build/tests/support/,deep interrupt large own_group reserve work workers)
BENCH_TOOLS := $(addprefix build/tests/bench/,measure floor textbook_prev)

.PHONY: all test units judges deps bench fuzz lint format install uninstall clean
.DELETE_ON_ERROR:

# In `make -j clean test`, cleaning must not race with building.
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: solve

solve: $(OBJECTS) build/flags
	$(CC) $(CFLAGS) $(LDFLAGS) $(OBJECTS) -o $@

build/%.o: %.c $(HEADERS) build/flags
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# A change of compiler or flags removes what was built and makes this target phony, so that all is
# built again whatever the files' times, which Apple's make compares in whole seconds.
export BUILD_FLAGS := $(strip $(COMPILE) $(LDFLAGS))
ifneq ($(BUILD_FLAGS),$(shell cat build/flags 2>/dev/null))
.PHONY: build/flags
endif
build/flags:
	@rm -rf solve solve.exe build/src build/alone build/tests build/solve.a
	@mkdir -p $(@D)
	@printf '%s\n' "$$CC" "$$CPPFLAGS" "$$CFLAGS" "$$LDFLAGS" > build/settings
	@printf '%s\n' "$$BUILD_FLAGS" > $@

# The solver files as a judge builds them.
build/alone/%: src/%.c build/flags
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $< -o $@

build/alone/mex-usaco: src/mex.c build/flags
	@mkdir -p $(@D)
	sed 's/^#define USACO 0/#define USACO 1/' $< > $@.c
	$(CC) $(CFLAGS) $(LDFLAGS) $@.c -o $@

build/tests/solve-failing: $(SOURCES) $(HEADERS) $(TEST_HEADERS) tests/support/failing_alloc.c build/flags
	@mkdir -p $(@D)
	$(COMPILE) -O0 -include tests/support/failing_alloc.h -include tests/support/slow_clock.h \
	    -DBUILD_SECONDS=0.5 $(LDFLAGS) $(filter %.c,$^) -o $@

# The solver files alone, with allocations that fail on request.
build/tests/alone-failing/%: src/%.c $(TEST_HEADERS) tests/support/failing_alloc.c build/flags
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -O0 -include tests/support/failing_alloc.h $(LDFLAGS) $(filter %.c,$^) -o $@

# From an archive, a test that includes a solver's source gets no second copy of it.
build/solve.a: $(filter-out build/src/main.o,$(OBJECTS)) build/flags
	rm -f $@ && $(AR) rcs $@ $(filter %.o,$^)

LINK_UNIT = $(COMPILE) $(LDFLAGS) $(filter %.c,$^) build/solve.a $$(sh tests/deps.sh cmocka-flags) -o $@

build/tests/unit/%: tests/unit/%.c $(TEST_HEADERS) build/solve.a build/flags
	@mkdir -p $(@D)
	$(LINK_UNIT)

$(addprefix build/tests/unit/,reader quote errors): $(ORACLES)
$(addprefix build/tests/unit/,effort shapes shrink): tests/support/problems.c

build/tests/unit/reader-portable: tests/unit/reader.c $(ORACLES) src/io/fast_path.c $(TEST_HEADERS) build/solve.a build/flags
	@mkdir -p $(@D)
	$(LINK_UNIT) -DSOLVE_PORTABLE

units: $(UNITS)

# The tests' programs are built two at a time, unless make has been given its own -j.
TEST_JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j2)

# cmocka is looked for only now, because `deps` may just have installed it.
test: solve | $(filter deps,$(MAKECMDGOALS))
	@sh tests/run.sh samples
	@echo 'building the other tests...'
	@$(MAKE) -s $(TEST_JOBS) $(FAILING) $(ALONE) $(HELPERS) \
	    $$(sh tests/deps.sh has-cmocka && echo units)
	@sh tests/run.sh rest $(UNITS)

judges: solve
	@sh tests/run.sh judges

deps:
	@sh tests/deps.sh install

$(HELPERS) $(BENCH_TOOLS): build/%: %.c build/flags
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< -o $@

bench: solve $(ALONE) $(BENCH_TOOLS)
	@sh tests/bench/bench.sh
	@[ -n "$$PROBLEM" ] || sh tests/bench/tester.sh

# The fuzzer has its own main, and includes compare.c to reach its reader.
build/fuzz/input: $(wildcard tests/fuzz/*.c) tests/support/problems.c $(ORACLES) $(SOURCES) $(HEADERS) $(TEST_HEADERS)
	@mkdir -p $(@D)/corpus
	clang $(PROJECT_FLAGS) -DTEXT_BLOCK=128 -DMAX_SURPLUS=1024 -g -O1 -fsanitize=fuzzer,address,undefined \
	    -fno-sanitize-recover=all $(filter-out src/main.c src/tools/compare.c,$(filter %.c,$^)) -o $@

fuzz: build/fuzz/input
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -dict=tests/fuzz/input.dict \
	    -artifact_prefix=build/fuzz/ build/fuzz/corpus samples/*/

lint: $(OBJECTS) | $(filter deps,$(MAKECMDGOALS))
	sh tests/layers.sh $(filter build/src/tester/%,$(OBJECTS))
	sh tests/lint.sh

format:
	clang-format -i $(SOURCES) $(HEADERS) $(TEST_SOURCES) $(TEST_HEADERS) tests/*/*.cpp

# Sets $$bin. The paths come from the environment, so that they are never read as code. Some shells
# leave the tilde in PREFIX=~/.local alone, so a leading ~ or ~name is expanded here.
FIND_BIN = \
    expand_tilde() { \
        first=$${1%%/*}; \
        case $$first in \
        *?[!A-Za-z0-9._-]* | [!~]* | '') printf %s "$$1" ;; \
        *) eval "printf %s $$first"; printf %s "$${1\#"$$first"}" ;; \
        esac; \
    }; \
    bin=$$(expand_tilde "$$DESTDIR")$$(expand_tilde "$$PREFIX")/bin

install: solve
	@$(FIND_BIN); mkdir -p -- "$$bin" && install -m 755 -- solve "$$bin/solve" && \
	    printf 'Installed %s\n' "$$bin/solve"

uninstall:
	@$(FIND_BIN); rm -f -- "$$bin/solve"

clean:
	rm -rf build solve solve.exe
