# libFuzzer targets: each tools/dev/fuzz/NAME.c, seeded from FUZZ_SEEDS_NAME and testdata/fuzz/NAME/.
# What a run learns is kept in build/fuzz/corpus/, and an input that fails in build/fuzz/.

FUZZERS := $(basename $(notdir $(wildcard tools/dev/fuzz/*.c)))
FUZZ_SECONDS ?= 20
FUZZ_SEED ?= 1
FUZZ_BUILD := build/fuzz

.PHONY: fuzz fuzzers $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)

fuzzers:
	@$(MAKE) --no-print-directory CC=clang SANITIZE=fuzzer-no-link,address,undefined \
		BUILD=$(FUZZ_BUILD) $(FUZZERS:%=$(FUZZ_BUILD)/%-fuzzer)

$(FUZZERS:%=$(BUILD)/%-fuzzer): $(BUILD)/%-fuzzer: $(BUILD)/obj/tools/dev/fuzz/%.o $$(TOOL_OBJECTS) $(LIBRARY)
	$(call say,LINK) $(LINK) -fsanitize=fuzzer -o $@ $^ $(TOOL_LIBS)

$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers $$(FUZZ_SEEDS_$$*)
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	@find $(FUZZ_SEEDS_$*) $(wildcard testdata/fuzz/$*) -type f | paste -sd, - | tr -d '\n' > $(FUZZ_BUILD)/$*.seeds
	@$(FUZZ_BUILD)/$*-fuzzer -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=60 \
		-seed_inputs=@$(FUZZ_BUILD)/$*.seeds -artifact_prefix=$(FUZZ_BUILD)/$*- $(FUZZ_FLAGS_$*) \
		$(FUZZ_BUILD)/corpus/$* 2> $(FUZZ_BUILD)/$*.log || { tail -n 60 $(FUZZ_BUILD)/$*.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $(FUZZ_BUILD)/$*.log)"
