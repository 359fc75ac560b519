# Keeps to GNU make 3.81, which is what macOS ships.

CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 60
export CC CPPFLAGS CFLAGS LDFLAGS

# What the build needs whatever CFLAGS is. SOLVE_LIBRARY switches off the solver files' own mains.
PROJECT_FLAGS := -std=c11 -Iinclude -DSOLVE_LIBRARY
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS)

HEADERS := $(wildcard include/*.h src/*/*.h)
SOURCES := $(wildcard src/*.c src/*/*.c)
OBJECTS := $(SOURCES:%.c=build/%.o)

TEST_HEADERS := $(wildcard tests/*/*.h)
TEST_SOURCES := $(wildcard tests/*/*.c)
ALONE := $(addprefix build/alone/,prev inverse mex mex-usaco)
UNITS := $(patsubst %.c,build/%,$(wildcard tests/unit/*.c)) build/tests/unit/reader-portable
READER_ORACLE := tests/support/compare_readers.c tests/support/naive_reader.c

.PHONY: all test units deps bench fuzz lint format install uninstall clean FORCE
.DELETE_ON_ERROR:

# In `make -j clean test`, cleaning must not race with building.
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: solve

solve: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(OBJECTS) -o $@

build/%.o: %.c $(HEADERS) build/flags
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# This file changes when the compiler or its flags do, and everything is then rebuilt.
build/flags: export FLAGS = $(COMPILE) $(LDFLAGS)
build/flags: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" > $@

# The solver files as a judge builds them.
build/alone/%: src/%.c build/flags
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $< -o $@

build/alone/mex-usaco: src/mex.c build/flags
	@mkdir -p $(@D)
	sed 's/^#define USACO 0/#define USACO 1/' $< > $@.c
	$(CC) $(CFLAGS) $(LDFLAGS) $@.c -o $@

build/tests/solve-failing: $(SOURCES) $(HEADERS) $(wildcard tests/support/failing_alloc.*) build/flags
	@mkdir -p $(@D)
	$(COMPILE) -O0 -include tests/support/failing_alloc.h $(LDFLAGS) $(filter %.c,$^) -o $@

# From an archive, a test that includes a solver's source gets no second copy of it.
build/solve.a: $(filter-out build/src/main.o,$(OBJECTS))
	rm -f $@ && $(AR) rcs $@ $^

LINK_UNIT = $(COMPILE) $(LDFLAGS) $(filter %.c,$^) build/solve.a $$(sh tests/cmocka.sh flags) -o $@

build/tests/unit/%: tests/unit/%.c $(TEST_HEADERS) build/solve.a
	@mkdir -p $(@D)
	$(LINK_UNIT)

build/tests/unit/reader: $(READER_ORACLE)

build/tests/unit/reader-portable: tests/unit/reader.c $(READER_ORACLE) src/io/fast_path.c $(TEST_HEADERS) build/solve.a
	@mkdir -p $(@D)
	$(LINK_UNIT) -DSOLVE_PORTABLE

units: $(UNITS)

# cmocka is looked for only now, because `deps` may just have installed it.
test: solve $(ALONE) build/tests/solve-failing | $(filter deps,$(MAKECMDGOALS))
	@if sh tests/cmocka.sh found; then $(MAKE) --no-print-directory units; fi
	@sh tests/run.sh $(UNITS)

deps:
	@sh tests/cmocka.sh install

build/tests/bench/%: tests/bench/%.c build/flags
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< -o $@

bench: solve $(ALONE) build/tests/bench/measure build/tests/bench/floor
	@sh tests/bench/bench.sh

build/fuzz/input: tests/fuzz/input.c $(READER_ORACLE) $(SOURCES) $(HEADERS) $(TEST_HEADERS)
	@mkdir -p $(@D)/corpus
	clang $(PROJECT_FLAGS) -DTEXT_BLOCK=128 -g -O1 -fsanitize=fuzzer,address,undefined \
	    -fno-sanitize-recover=all $(filter-out src/main.c,$(filter %.c,$^)) -o $@

fuzz: build/fuzz/input
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=1024 -dict=tests/fuzz/input.dict \
	    -artifact_prefix=build/fuzz/ build/fuzz/corpus samples/*/

lint: | $(filter deps,$(MAKECMDGOALS))
	sh tests/lint.sh

format:
	clang-format -i $(SOURCES) $(HEADERS) $(TEST_SOURCES) $(TEST_HEADERS)

install: solve
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 solve "$(DESTDIR)$(PREFIX)/bin/solve"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/solve"

clean:
	rm -rf build solve solve.exe
