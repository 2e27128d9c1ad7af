# The example programs in testdata/intern, held to what real JVMs print.

INTERN_CHECK = tools/dev/conformance/intern/check
INTERN_CLASSES = testdata/intern/classes.zip
CONFORMANCE += conformance-intern conformance-sources conformance-flags
COMPARED += $(INTERN_CLASSES)

.PHONY: intern-classes conformance-intern conformance-sources conformance-flags
intern-classes:
	$(INTERN_CHECK) pack --cache $(BUILD)/intern $(INTERN_CLASSES)

conformance-intern: $(CPOOL)
	rm -rf $(BUILD)/intern
	$(INTERN_CHECK) compare --cache $(BUILD)/intern $(CPOOL)
	tools/dev/conformance/intern/recorded-vs-jvm $(BUILD)/intern
	cp $(INTERN_CLASSES) $(BUILD)/intern
	$(INTERN_CHECK) pack --cache $(BUILD)/intern $(BUILD)/intern/classes.zip
	cmp $(BUILD)/intern/classes.zip $(INTERN_CLASSES) || { echo 'run `make intern-classes`'; exit 1; }

conformance-sources: $(CPOOL)
	tools/dev/conformance/intern/sources $(CPOOL)

conformance-flags: $(CPOOL)
	tools/dev/conformance/flags/check $(CPOOL)
