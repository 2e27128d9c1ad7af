# The Java library of `cpool run`. Its jar is committed, so that building needs no javac:
# after a change to tools/javalib/src, run `make javalib`.

JAVALIB = tools/javalib/javalib.jar
JAVALIB_JDK = $$(tools/conformance/jdk 25)
EMBED += $(JAVALIB)

.PHONY: javalib
javalib $(JAVALIB):
	tools/javalib/build "$(JAVALIB_JDK)" $(JAVALIB)
