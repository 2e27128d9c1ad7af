# The page of `cpool run --html`, and the programs that the guide and the tests explain.

PAGE := tools/explain/page
# Each comes after those that it imports.
VIEWER := $(patsubst %,$(PAGE)/viewer/%.js,elements run panels code output roots heap arrows narration steps)
EMBED += $(PAGE)/page.html $(PAGE)/page.css $(BUILD)/page.js
LINTERS += lint-page
CONFORMANCE += conformance-page conformance-explain
FUZZ_SEEDS_folding = testdata/explain/Causes.java testdata/explain/Constants.java testdata/explain/Decided.java

.PHONY: lint-page conformance-page conformance-explain page-picture explain-classes fresh-explain

# The page is one file, so its modules become one script.
$(BUILD)/page.js: $(VIEWER)
	$(call say,JOIN) sed '/^import /d' $^ > $@

$(PAGE)/node_modules/.package-lock.json: $(PAGE)/package-lock.json
	cd $(PAGE) && npm ci --no-audit --no-fund

lint-page: $(PAGE)/node_modules/.package-lock.json
	@cd $(PAGE) && npx eslint . && npx tsc

conformance-page: $(CPOOL) $(PAGE)/node_modules/.package-lock.json
	CPOOL=$(CPOOL) node --test $(PAGE)/page.test.js

conformance-explain: $(CPOOL)
	tools/dev/conformance/explain $(CPOOL) $(INTERN_CLASSES)

page-picture: $(CPOOL) $(PAGE)/node_modules/.package-lock.json
	CPOOL=$(CPOOL) node $(PAGE)/picture.js docs/page.png

# The class files are committed, so that the tests need no JDK. The guide's load on every release.
EXPLAIN_JAVAC = "$$(tools/dev/conformance/jdk 17)/bin/javac" -Xlint -Werror

REBUILDS += fresh-explain
explain-classes: fresh-explain
	rm -f testdata/guide/*.class testdata/explain/*.class
	cp -R $(FRESH)/testdata/guide $(FRESH)/testdata/explain testdata

fresh-explain:
	$(call renew,testdata/guide testdata/explain)
	$(EXPLAIN_JAVAC) -g --release 8 -d $(FRESH)/testdata/guide testdata/guide/*.java
	$(EXPLAIN_JAVAC) -g -d $(FRESH)/testdata/explain testdata/explain/*.java
	$(EXPLAIN_JAVAC) -g:none -d $(FRESH)/testdata/explain testdata/explain/Bare.java
	$(EXPLAIN_JAVAC) -g --release 8 -d $(FRESH)/testdata/explain testdata/explain/Overwritten.java
