# Containers, `strings` and `refs`, held to the JDK's jimage and to ASM.

FUZZ_SEEDS_jimage = testdata/images
FUZZ_FLAGS_zip = -max_len=4096
CONFORMANCE += conformance-images conformance-search
COMPARED += $(patsubst %,testdata/images/%.jimage,plain zip big-endian preview)

.PHONY: conformance-images conformance-search
conformance-images: $(CPOOL)
	tools/dev/conformance/scan/images $(CPOOL)

conformance-search: $(CPOOL)
	tools/dev/conformance/scan/search-vs-asm $(CPOOL)

# The manual's example: a war with a jar inside.
SEARCH_JAR = "$$(tools/dev/conformance/jdk 25)/bin/jar" --create --no-manifest --date 2026-01-01T00:00:00Z --file

REBUILDS += fresh-search
.PHONY: search-war fresh-search
search-war: fresh-search
	cp $(FRESH)/testdata/search/shop.war testdata/search

fresh-search:
	$(call renew,testdata/search)
	rm -rf $(BUILD)/search
	mkdir -p $(BUILD)/search/WEB-INF/lib
	"$$(tools/dev/conformance/jdk 17)/bin/javac" -Xlint -Werror -d $(BUILD)/search testdata/search/db/*.java
	"$$(tools/dev/conformance/jdk 17)/bin/javac" -Xlint -Werror -d $(BUILD)/search/WEB-INF/classes testdata/search/shop/*.java
	$(SEARCH_JAR) $(BUILD)/search/WEB-INF/lib/db.jar -C $(BUILD)/search db
	$(SEARCH_JAR) $(FRESH)/testdata/search/shop.war -C $(BUILD)/search WEB-INF
