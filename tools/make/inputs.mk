# The class file reader, `dump` and `check`, held to real JDKs: see tools/dev/conformance/inputs/README.md.

INPUTS := tools/dev/conformance/inputs
INPUTS_JDK = "$$(tools/dev/conformance/jdk 25)"
INPUTS_SAMPLE := testdata/inputs/sample
INPUTS_JAVAP = $(INPUTS)/dump-vs-javap $(CPOOL) --javap $(INPUTS_JDK)/bin/javap
INPUTS_MUTATED = $$(tools/dev/conformance/corpus | grep -E '/(guava|clojure|scala-library|groovy-json|log4j-api)')
IDENTIFIER_TABLE = $(INPUTS_JDK)/bin/java $(INPUTS)/IdentifierTable.java
MUTANTS ?= 40000
MUTANTS_SEED ?= 1

INPUTS_CONFORMANCE := $(addprefix conformance-,inputs dump real-classes mutants recordings)
CONFORMANCE += $(INPUTS_CONFORMANCE)
FUZZ_SEEDS_classfile = $(INPUTS_SAMPLE)/classes
FUZZ_FLAGS_classfile = -max_len=8192

.PHONY: $(INPUTS_CONFORMANCE) conformance-dump-all identifier-table inputs-recordings

conformance-inputs: $(CPOOL)
	$(INPUTS)/check $(CPOOL)

conformance-dump: $(CPOOL)
	$(INPUTS_JAVAP) "$$(tools/dev/conformance/corpus | grep /guava)"
	$(INPUTS_JAVAP) $(INPUTS_SAMPLE)/classes

# Takes several minutes, so `make conformance` leaves it out. Some jars of the corpus hold no class.
conformance-dump-all: $(CPOOL)
	@for input in $$(tools/dev/conformance/corpus) "$$(tools/dev/conformance/jdk 17)/jmods/java.base.jmod"; do \
		LC_ALL=C grep -aq '\.class' "$$input" || continue; \
		printf '%s: ' "$${input##*/}"; $(INPUTS_JAVAP) "$$input" || exit 1; \
	done

conformance-real-classes: $(CPOOL)
	$(INPUTS)/check-real-classes $(CPOOL)

conformance-mutants: $(CPOOL)
	@for release in $$(tools/dev/conformance/jdk --list); do \
		printf 'JDK %s: ' $$release; \
		$(INPUTS)/check-vs-jvm --count $(MUTANTS) --seed $(MUTANTS_SEED) \
			$(CPOOL) "$$(tools/dev/conformance/jdk $$release)" $(INPUTS_MUTATED) || exit 1; \
	done

# What is committed must be what the JDK gives today.
conformance-recordings:
	$(IDENTIFIER_TABLE) | cmp - classfile/identifier_table.inc
	$(INPUTS)/build-sample $(INPUTS_JDK) $(BUILD)/sample
	diff -r -x src $(BUILD)/sample $(INPUTS_SAMPLE)

identifier-table:
	$(IDENTIFIER_TABLE) > classfile/identifier_table.inc

inputs-recordings: $(CPOOL)
	$(INPUTS)/check --record $(INPUTS_JDK)/bin/java
	$(INPUTS)/build-sample $(INPUTS_JDK) $(INPUTS_SAMPLE)
	$(INPUTS)/check-vs-jvm --record testdata/inputs/verdicts.txt $(CPOOL) $(INPUTS_JDK)
