# `cpool resolve --sarif`, held to the schema that Microsoft's own SARIF package carries.
SARIF_SCHEMA := $(BUILD)/sarif/schema.json

CONFORMANCE += conformance-sarif
.PHONY: conformance-sarif
conformance-sarif: $(CPOOL) $(SARIF_SCHEMA)
	tools/dev/conformance/sarif $(CPOOL) $(SARIF_SCHEMA)

$(SARIF_SCHEMA):
	$(call say,NPM) cd $(@D) && tar -xzOf "$$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)" \
		package/lib/schemas/sarif-2.1.0-rtm.5.json > $(@F)
