# The text and number classes of the Java library: their recorded data, and comparison with real JDKs.
EMBED += tools/interp/startup.txt

CONFORMANCE += conformance-strings
.PHONY: conformance-strings
conformance-strings: $(CPOOL)
	tools/conformance/strings/sweep $(CPOOL)
	tools/conformance/strings/record-unicode --check $(CPOOL)
	tools/conformance/intern/check diff $(CPOOL) tools/conformance/strings/RandomText.java
