# The text and number classes of the Java library: their recorded data, and comparison with real JDKs.
EMBED += tools/interp/jdk/startup.txt

CONFORMANCE += conformance-strings
.PHONY: conformance-strings
conformance-strings: $(CPOOL)
	tools/dev/conformance/strings/sweep $(CPOOL)
	tools/dev/conformance/strings/record-unicode --check $(CPOOL)
	tools/dev/conformance/intern/check diff $(CPOOL) tools/dev/conformance/strings/RandomText.java
