# `stats`, held to ASM.

CONFORMANCE += conformance-stats

.PHONY: conformance-stats
conformance-stats: $(CPOOL)
	tools/dev/conformance/scan/stats-vs-asm $(CPOOL)
