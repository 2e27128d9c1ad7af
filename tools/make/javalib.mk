# The Java library of `cpool run`. Its jar is committed, so that building needs no javac:
# after a change to tools/javalib/src, run `make javalib`.

JAVALIB = tools/javalib/javalib.jar
JAVALIB_JDK = $$(tools/dev/conformance/jdk 25)
EMBED += $(JAVALIB)

.PHONY: javalib
javalib $(JAVALIB):
	tools/javalib/build "$(JAVALIB_JDK)" $(JAVALIB)

# JUnit's usual API, for `run X.java`. After a change to tools/junit, run `make junit`.
JUNIT = tools/junit/junit.jar
EMBED += $(JUNIT)

.PHONY: junit
junit $(JUNIT):
	tools/junit/build "$(JAVALIB_JDK)" $(JUNIT)

CONFORMANCE += conformance-junit
COMPARED += $(JUNIT) testdata/junit/classes.zip
.PHONY: conformance-junit
conformance-junit: $(CPOOL)
	tools/junit/build "$(JAVALIB_JDK)" $(BUILD)/junit.jar
	cmp $(BUILD)/junit.jar $(JUNIT) || { echo 'run `make junit`'; exit 1; }
	tools/dev/conformance/junit/check $(CPOOL)

CONFORMANCE += conformance-javalib
COMPARED += $(JAVALIB)
.PHONY: conformance-javalib
conformance-javalib: $(JAVALIB)
	mkdir -p $(BUILD)
	tools/javalib/build "$(JAVALIB_JDK)" $(BUILD)/javalib.jar
	cmp $(BUILD)/javalib.jar $(JAVALIB) || { echo 'run `make javalib`'; exit 1; }
	"$(JAVALIB_JDK)/bin/java" tools/dev/conformance/javalib/Audit.java $(JAVALIB) tools/dev/conformance/javalib/accepted.txt

CONFORMANCE += conformance-overrides
.PHONY: conformance-overrides
conformance-overrides: $(CPOOL)
	tools/dev/conformance/javalib/overrides $(CPOOL)
