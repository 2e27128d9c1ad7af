# make              build/cpool and the library, static and shared
# make deps         install what the build and the tests need
# make demo         show the three pools on the test data
# make test         the Check suites (ONLY=NAME for one)
# make install      under PREFIX and DESTDIR; also uninstall, dist and deb
# make lint         every language's linter (make format mends the layout)
# make conformance  comparisons with real JDKs
# make fuzz         each fuzz target for FUZZ_SECONDS
# make bench        cpool beside its peers
#
# Variables: SANITIZE=address,undefined or thread; LIBDEFLATE=no; SHARED=no; WERROR=1; BUILD=folder.
# The rules of each topic are in tools/make/.

version_part = $(shell sed -n 's/^.define CPOOL_VERSION_$(1) //p' constpool/include/cpool/cpool.h)
VERSION := $(call version_part,MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)

comma := ,
BUILD ?= build$(if $(SANITIZE),/$(subst $(comma),-,$(SANITIZE)))
CFLAGS ?= $(if $(SANITIZE),-O1,-O2) -g
CPOOL := $(BUILD)/cpool
LIBRARY := $(BUILD)/libcpool.a

.PHONY: all clean deps conformance lint
.DELETE_ON_ERROR:
.SUFFIXES:

# Libraries are looked for while the makefiles are read, before `deps` could have installed them.
# So `make deps GOAL` runs `deps` alone, and then a second make for the other goals.
ifneq ($(filter deps,$(MAKECMDGOALS)),)

OTHER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: other-goals $(OTHER_GOALS)

deps:
	@CC='$(CC)' tools/make/packaging/install-packages build

ifneq ($(OTHER_GOALS),)
$(OTHER_GOALS): other-goals
	@:
other-goals: deps
	@$(MAKE) --no-print-directory $(OTHER_GOALS)
endif

else

all: $(CPOOL) $(LIBRARY)

sources_in = $(sort $(shell find $(1) -name '*.c' ! -path '*/tests/*' 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

LIBRARY_PARTS := classfile stringtable constpool
TOOL_PARTS := tools/cli tools/identity tools/explain tools/source tools/interp tools/support
LIBRARY_OBJECTS := $(call objects_of,$(call sources_in,$(LIBRARY_PARTS)))
MAIN_OBJECT := $(call objects_of,tools/cli/main.c)
TOOL_OBJECTS = $(filter-out $(MAIN_OBJECT),$(PROGRAM_OBJECTS)) $(EMBED:%=$(BUILD)/obj/%.embed.o)
PROGRAM_OBJECTS := $(call objects_of,$(call sources_in,$(TOOL_PARTS)))

# tools/dev/lint/layers says who may include whom.
INCLUDES := $(LIBRARY_PARTS:%=-I%/include) -I. -Itools

LIBDEFLATE ?= $(shell pkg-config --exists libdeflate 2>/dev/null && echo yes)
LIBRARY_PACKAGES := zlib nettle $(if $(filter yes,$(LIBDEFLATE)),libdeflate)
TOOL_PACKAGES := $(LIBRARY_PACKAGES) libpcre2-8 libpcre2-16
PACKAGE_CFLAGS := $(shell pkg-config --cflags $(TOOL_PACKAGES) libxxhash 2>/dev/null)
TOOL_LIBS := $(shell pkg-config --libs $(TOOL_PACKAGES) 2>/dev/null) -lm
# One more shared library would add a tenth to the time that `cpool run` takes to start.
NETTLE_ARCHIVE ?= $(wildcard $(shell pkg-config --variable=libdir nettle 2>/dev/null)/libnettle.a)
TOOL_LIBS := $(patsubst -lnettle,$(or $(NETTLE_ARCHIVE),-lnettle),$(TOOL_LIBS))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes $(if $(WERROR),-Werror)
DEFINES := -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-DCPOOL_VERSION='"$(VERSION)"' $(if $(filter libdeflate,$(LIBRARY_PACKAGES)),-DCPOOL_LIBDEFLATE)
SANITIZER_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
# Java rounds each result once: it never fuses a multiplication with an addition, nor keeps the x87's extra bits.
IS_I386 := $(filter 1,$(shell echo __i386__ | $(CC) $(CPPFLAGS) $(CFLAGS) -E -P - 2>/dev/null))
FLOAT_FLAGS := -ffp-contract=off $(if $(IS_I386),-msse2 -mfpmath=sse)
LANGUAGE_FLAGS := -std=c11 -pthread $(FLOAT_FLAGS) $(DEFINES) $(PACKAGE_CFLAGS) $(CPPFLAGS)
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(SANITIZER_FLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(SANITIZER_FLAGS) $(CFLAGS) $(LDFLAGS)

# Prints a short line for a command in its place, unless V=1.
say = $(if $(V),,@printf '  %-5s %s\n' $(1) $@;) mkdir -p $(@D) &&

.SECONDEXPANSION:
include $(sort $(wildcard tools/make/*.mk))

conformance: $(CONFORMANCE)
lint: $(LINTERS)

$(CPOOL): $(MAIN_OBJECT) $(TOOL_OBJECTS) $(LIBRARY) $(BUILD)/libraries
	$(call say,LINK) $(LINK) -o $@ $(filter %.o %.a,$^) $(TOOL_LIBS)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	$(call say,CC) $(COMPILE) $(INCLUDES) $(EXTRA_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/obj/%.embed.o: % tools/make/packaging/embed $(BUILD)/flags
	$(call say,EMBED) tools/make/packaging/embed $< | $(CC) $(CFLAGS) -x c -c -o $@ -

# Rewrites the target only if its text would change, so that what depends on it is rebuilt only then.
record = @mkdir -p $(@D); text='$(subst ','\'',$(1))'; \
	[ "$$text" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$text" > $@

.PHONY: always
$(BUILD)/flags: always
	@pkg-config --exists $(TOOL_PACKAGES) libxxhash || { echo 'A library is missing: run `make deps`.' >&2; exit 1; }
	$(call record,$(COMPILE) $(LDFLAGS))

$(BUILD)/libraries: always
	$(call record,$(TOOL_LIBS))

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

endif
