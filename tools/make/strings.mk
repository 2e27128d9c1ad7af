# The text and number classes of the Java library: their recorded data, and comparison with real JDKs.
TOOL_OBJECTS += $(BUILD)/obj/startup_words.o
EMBED += tools/interp/jdk/hierarchy.txt

$(BUILD)/startup_words.c: tools/interp/jdk/startup.awk tools/interp/jdk/startup.txt
	$(call say,AWK) LC_ALL=C awk -f $^ > $@

$(BUILD)/obj/startup_words.o: $(BUILD)/startup_words.c $(BUILD)/flags
	$(call say,CC) $(COMPILE) $(INCLUDES) -MMD -MP -c -o $@ $<

CONFORMANCE += conformance-startup
.PHONY: conformance-startup
conformance-startup:
	tools/dev/conformance/strings/record-startup --check
	tools/dev/conformance/strings/record-hierarchy --check

CONFORMANCE += conformance-strings
.PHONY: conformance-strings
conformance-strings: $(CPOOL)
	tools/dev/conformance/strings/sweep $(CPOOL)
	tools/dev/conformance/strings/record-unicode --check $(CPOOL)
	tools/dev/conformance/intern/check diff $(CPOOL) tools/dev/conformance/strings/RandomText.java

FLOATS ?= 20000
CONFORMANCE += conformance-floats
.PHONY: conformance-floats
conformance-floats: $(CPOOL)
	echo $(FLOATS) > $(BUILD)/float-count
	tools/dev/conformance/intern/check diff $(CPOOL) --stdin $(BUILD)/float-count \
		tools/dev/conformance/strings/RandomFloats.java
