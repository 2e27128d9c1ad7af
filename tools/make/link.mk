# `cpool resolve`, held to HotSpot: see tools/dev/conformance/link/README.md.

LINK_CHECKS = tools/dev/conformance/link
WITH_JDK_17 = PATH="$$(tools/dev/conformance/jdk 17)/bin:$$PATH"
CONFORMANCE += conformance-link conformance-link-programs conformance-link-corpus

.PHONY: link-fixtures conformance-link conformance-link-programs conformance-link-corpus
link-fixtures:
	$(WITH_JDK_17) $(LINK_CHECKS)/check --hotspot testdata/link/cases --keep $(BUILD)/link \
		--archive testdata/link/scenarios.zip
	cp $(BUILD)/link/example/app.jar $(BUILD)/link/example/api-*.jar testdata/link/example

conformance-link: $(CPOOL)
	$(WITH_JDK_17) $(LINK_CHECKS)/check --hotspot testdata/link/cases
	$(WITH_JDK_17) $(LINK_CHECKS)/check $(CPOOL) testdata/link/cases

conformance-link-programs: $(CPOOL)
	$(LINK_CHECKS)/programs $(CPOOL)

conformance-link-corpus: $(CPOOL)
	$(WITH_JDK_17) $(LINK_CHECKS)/compare-corpus $(CPOOL)

FUZZ_SEEDS_resolver = build/fuzz/seeds/resolver
build/fuzz/seeds/resolver: testdata/link/scenarios.zip $(LINK_CHECKS)/fuzz-seeds
	$(LINK_CHECKS)/fuzz-seeds $< $@
