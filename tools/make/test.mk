# The Check suites: each PART/tests/test_NAME.c defines NAME_suite, and all share one program.

TEST_SOURCES := $(sort $(shell find $(LIBRARY_PARTS) $(TOOL_PARTS) -path '*/tests/*.c' 2>/dev/null))
TEST_OBJECTS := $(call objects_of,$(TEST_SOURCES) $(wildcard tools/dev/testkit/*.c))
SUITES := $(patsubst test_%.c,SUITE(%),$(filter test_%.c,$(notdir $(TEST_SOURCES))))
TEST_CFLAGS = $(INCLUDES) $(shell pkg-config --cflags check)
SUITES_FLAG := -DSUITES='$(SUITES)'
RUN_TESTS = PATH="$(abspath $(BUILD)):$$PATH" $(BUILD)/tests
WRAP_ALLOCATION := $(foreach name,malloc calloc realloc strdup strndup free,-Wl,--wrap=$(name))

$(TEST_OBJECTS): EXTRA_CFLAGS = $(TEST_CFLAGS)
$(call objects_of,tools/dev/testkit/main.c): EXTRA_CFLAGS += $(SUITES_FLAG)
$(call objects_of,tools/dev/testkit/main.c): $(BUILD)/suites

$(BUILD)/suites: always
	$(call record,$(SUITES))

$(BUILD)/tests: $(TEST_OBJECTS) $$(TOOL_OBJECTS) $(LIBRARY)
	$(call say,LINK) $(LINK) $(WRAP_ALLOCATION) -o $@ $^ $(TOOL_LIBS) $$(pkg-config --libs check)

# cpool with allocations that a test can make fail.
$(BUILD)/cpool-failing: $(call objects_of,tools/dev/testkit/failing_malloc.c) $(MAIN_OBJECT) $$(TOOL_OBJECTS) $(LIBRARY)
	$(call say,LINK) $(LINK) $(WRAP_ALLOCATION) -o $@ $^ $(TOOL_LIBS)

.PHONY: test
test: $(BUILD)/tests $(CPOOL) $(BUILD)/cpool-failing
	@$(RUN_TESTS) $(ONLY)
