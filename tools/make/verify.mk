# The bytecode verifier, held to HotSpot's: see tools/dev/conformance/verify/README.md.

VERIFY_CHECKS := tools/dev/conformance/verify
VERIFY_CORPUS = $$(tools/dev/conformance/corpus)
VERIFY_CLASS_PATH = "$$(tools/dev/conformance/corpus | paste -s -d : -)"
VERIFY_COMPARED = $$(tools/dev/conformance/corpus | grep -E '/(clojure|log4j-core|spring3-core|groovy-json)')
VERIFY_MUTATED = $$(tools/dev/conformance/corpus | grep -E '/(commons-lang3|scala-library|groovy-json)')
# Of each jar, on each JDK.
VERIFY_MUTANTS ?= 400

CONFORMANCE += conformance-verify conformance-verify-mutants
.PHONY: conformance-verify conformance-verify-all conformance-verify-mutants

# The whole corpus takes minutes, so `make conformance` leaves it out.
conformance-verify-all: VERIFY_COMPARED = $(VERIFY_CORPUS)
conformance-verify conformance-verify-all: $(CPOOL)
	@status=0; for class_path in '' $(VERIFY_CLASS_PATH); do \
		echo "Each jar$${class_path:+, with the corpus}:"; \
		$(VERIFY_CHECKS)/compare $(CPOOL) $(VERIFY_COMPARED) -cp "$$class_path" || status=1; \
	done; exit $$status

# Each JDK has a seed of its own, so that they meet different mutants.
conformance-verify-mutants: $(CPOOL)
	@for release in 8 17 25; do \
		echo "JDK $$release:"; \
		$(VERIFY_CHECKS)/mutants $(CPOOL) $(VERIFY_MUTATED) -cp $(VERIFY_CLASS_PATH) --jdk $$release \
			--count $(VERIFY_MUTANTS) --seed $(MUTANTS_SEED)$$release || exit 1; \
	done
