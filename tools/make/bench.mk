# cpool beside its peers. ONLY="strings run" picks some of the groups in tools/dev/bench/bench.

BENCH := $(BUILD)/bench
ASM_JAR := /usr/share/java/asm.jar
BENCH_PROGRAMS := $(addprefix $(BENCH)/,stopwatch floor abseil_set table join join-counted classes/AsmLiterals.class)
JOIN_SOURCES := tools/dev/bench/micro/join.c tools/dev/bench/peers/pooled_buffer.c

.PHONY: bench bench-programs
bench:
	@tools/make/packaging/install-packages build corpus bench
	@$(MAKE) --no-print-directory bench-programs
	@$(MAKE) --no-print-directory LIBDEFLATE=no BUILD=$(BENCH)/zlib $(BENCH)/zlib/cpool
	@tools/dev/bench/bench $(BUILD) $(ONLY)

bench-programs: $(CPOOL) $(BENCH_PROGRAMS)

$(BENCH)/stopwatch: $(call objects_of,tools/dev/bench/stopwatch.c)
$(BENCH)/floor: $(call objects_of,tools/dev/bench/peers/floor.c)
$(BENCH)/table: $(call objects_of,tools/dev/bench/micro/table.c) $(LIBRARY)
$(BENCH)/join: $(call objects_of,$(JOIN_SOURCES)) $(LIBRARY)
$(addprefix $(BENCH)/,stopwatch floor table join):
	$(call say,LINK) $(LINK) -o $@ $^ $(TOOL_LIBS)

$(BENCH)/join-counted: $(JOIN_SOURCES) $(LIBRARY)
	$(call say,LINK) $(COMPILE) $(INCLUDES) -DCOUNT_COPIES -Wl,--wrap=memcpy -o $@ $^

$(BENCH)/abseil_set: tools/dev/bench/peers/abseil_set.cc tools/dev/bench/micro/keys.h
	$(call say,CXX) $(CXX) -O2 -DNDEBUG -Wall -Wextra -Itools -o $@ $< $$(pkg-config --cflags --libs absl_flat_hash_set)

$(BENCH)/classes/AsmLiterals.class: $(wildcard tools/dev/bench/peers/*.java)
	$(call say,JAVAC) "$$(tools/dev/conformance/jdk 25)/bin/javac" -Xlint -Werror -cp $(ASM_JAR) -d $(@D) $^
