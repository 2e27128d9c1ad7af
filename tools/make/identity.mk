# `cpool lint`: its test classes, and its verdicts held to runs and to FindBugs.

IDENTITY := tools/dev/conformance/intern
IDENTITY_JAVAC = "$$(tools/dev/conformance/jdk 17)/bin/javac" -g -Xlint -Werror
FINDBUGS_JARS := $(addprefix /usr/share/java/,xercesImpl.jar commons-lang3.jar jackson-databind.jar eclipse-jdt-core.jar)
CONFORMANCE += conformance-identity
REBUILDS += fresh-identity
FUZZ_SEEDS_identity = testdata/lint/8 testdata/lint/17 testdata/lint/example

.PHONY: conformance-identity identity-vs-findbugs identity-classes fresh-identity

conformance-identity: $(CPOOL)
	$(IDENTITY)/lint-vs-runs $(CPOOL) $(INTERN_CLASSES)

# Outside CI, as it takes minutes. It needs Debian's findbugs and libxerces2-java.
identity-vs-findbugs: $(CPOOL)
	$(IDENTITY)/lint-vs-findbugs $(CPOOL) $(BUILD)/findbugs $(FINDBUGS_JARS)

identity-classes: fresh-identity
	rm -f testdata/lint/*/*.class
	cp -R $(FRESH)/testdata/lint testdata

# Java 8 has accessors and builders where 17 has nests and recipes.
fresh-identity:
	$(call renew,testdata/lint)
	$(IDENTITY_JAVAC) --release 8 -d $(FRESH)/testdata/lint/8 testdata/lint/Cases.java
	$(IDENTITY_JAVAC) -d $(FRESH)/testdata/lint/17 testdata/lint/Cases.java
	$(IDENTITY_JAVAC) -d $(FRESH)/testdata/lint/example testdata/lint/Login.java
