# `diff`: its fixtures, and the same sources under each javac.

CONFORMANCE += conformance-diff
REBUILDS += fresh-diff
.PHONY: conformance-diff diff-jars fresh-diff

conformance-diff: $(CPOOL)
	tools/dev/conformance/intern/diff-compilers $(CPOOL)

# $(call diff_jar,JAR,FOLDER OF SOURCES,RELEASE OF JAVAC,OPTIONS)
define diff_jar
mkdir -p $(BUILD)/diff/$(1)
"$$(tools/dev/conformance/jdk $(3))/bin/javac" -J-XX:TieredStopAtLevel=1 -Xlint:all,-try -Werror $(4) \
	-d $(BUILD)/diff/$(1) $$(find testdata/diff/$(2) -name '*.java' | LC_ALL=C sort)
cd $(BUILD)/diff/$(1) && python3 -m zipfile -c $(abspath $(FRESH))/testdata/diff/$(1).jar $$(LC_ALL=C ls)
endef

diff-jars: fresh-diff
	cp $(FRESH)/testdata/diff/*.jar testdata/diff

fresh-diff:
	$(call renew,testdata/diff)
	rm -rf $(BUILD)/diff
	$(call diff_jar,api-1.0,api-1.0,8)
	$(call diff_jar,api-2.0,api-2.0,17)
	$(call diff_jar,app,app,17,-cp $(BUILD)/diff/api-1.0)
	$(call diff_jar,written-old,written-old,8)
	$(call diff_jar,written-new,written-new,25)
	$(call diff_jar,idioms-8,idioms,8,-g)
	$(call diff_jar,idioms-25,idioms,25,-g:none)
