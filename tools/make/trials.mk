# Random formats, regular expressions, Scanner inputs and streams, held to what real JVMs print.

CONFORMANCE += conformance-trials

.PHONY: conformance-trials
conformance-trials: $(CPOOL)
	tools/dev/conformance/intern/trials --cache $(BUILD)/trials $(CPOOL)
