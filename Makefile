# Keeps to GNU make 3.81, which is what macOS ships.

CFLAGS ?= -O2 -Wall -Wextra
PREFIX ?= /usr/local

# What the build needs whatever CFLAGS is. SOLVE_LIBRARY switches off the solver files' own mains.
PROJECT_FLAGS := -std=c11 -Iinclude -DSOLVE_LIBRARY
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS)

HEADERS := $(wildcard include/*.h)
SOURCES := $(wildcard src/*.c src/*/*.c)
OBJECTS := $(SOURCES:%.c=build/%.o)

.PHONY: all install uninstall clean FORCE
.DELETE_ON_ERROR:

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

install: solve
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 solve "$(DESTDIR)$(PREFIX)/bin/solve"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/solve"

clean:
	rm -rf build solve solve.exe
