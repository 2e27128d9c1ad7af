# `cpool resolve`, held to HotSpot: see tools/dev/conformance/link/README.md.

LINK_CHECKS = tools/dev/conformance/link
WITH_JDK_17 = PATH="$$(tools/dev/conformance/jdk 17)/bin:$$PATH"
CONFORMANCE += conformance-link conformance-link-programs conformance-link-corpus
REBUILDS += fresh-link

.PHONY: fresh-link link-fixtures conformance-link conformance-link-programs conformance-link-corpus
link-fixtures: fresh-link
	cp -R $(FRESH)/testdata/link testdata

# This also confirms each scenario's expectations with HotSpot.
fresh-link:
	$(call renew,testdata/link/example)
	$(WITH_JDK_17) $(LINK_CHECKS)/check --hotspot testdata/link/cases --keep $(BUILD)/link \
		--archive $(FRESH)/testdata/link/scenarios.zip
	cp $(BUILD)/link/example/app.jar $(BUILD)/link/example/api-*.jar $(FRESH)/testdata/link/example

conformance-link: $(CPOOL) fresh-link
	$(WITH_JDK_17) $(LINK_CHECKS)/check $(CPOOL) testdata/link/cases

conformance-link-programs: $(CPOOL)
	$(LINK_CHECKS)/programs $(CPOOL)

conformance-link-corpus: $(CPOOL)
	$(WITH_JDK_17) $(LINK_CHECKS)/compare-corpus $(CPOOL)

FUZZ_SEEDS_resolver = build/fuzz/seeds/resolver
build/fuzz/seeds/resolver: testdata/link/scenarios.zip $(LINK_CHECKS)/fuzz-seeds
	$(LINK_CHECKS)/fuzz-seeds $< $@
