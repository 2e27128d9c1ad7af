# Committed binaries and recordings, held to a fresh build.
#
# A topic adds to REBUILDS a target that writes its files under $(FRESH), at their committed paths. One that
# compares a binary by itself adds its glob to COMPARED. Any other binary that git tracks is a failure.

FRESH := $(BUILD)/fresh
COMMITTED := tools/dev/conformance/committed
CONFORMANCE += conformance-committed
JAVA_25 = "$$(tools/dev/conformance/jdk 25)/bin/java"

# Nothing builds these: inputs for fuzzers and cases, and a screenshot, whose pixels depend on the fonts.
ORIGINALS := testdata/fuzz/* testdata/intern/cases/*/stdin.txt docs/page.png
# tools/dev/conformance/signing/record makes new keys each time.
ORIGINALS += testdata/link/signed-jars.zip
# By conformance-recordings.
COMPARED += testdata/inputs/sample/classes/*

# Empties the fresh copy of each folder.
renew = rm -rf $(1:%=$(FRESH)/%) && mkdir -p $(1:%=$(FRESH)/%)

REBUILDS += fresh-inputs fresh-floats
.PHONY: conformance-committed fresh-inputs fresh-floats

conformance-committed: $$(REBUILDS)
	@set -f; $(COMMITTED)/compare $(FRESH) $(COMPARED) $(ORIGINALS)

fresh-inputs: $(CPOOL)
	$(call renew,testdata/inputs)
	PYTHONPATH=$(INPUTS) python3 -c 'import cases, pathlib, recording, sys; recording.record(cases.CASES, sys.argv[1], pathlib.Path(sys.argv[2]))' \
		$(JAVA_25) $(FRESH)/testdata/inputs/cases.json
	$(INPUTS)/check-vs-jvm --record $(FRESH)/testdata/inputs/verdicts.txt $(CPOOL) $(INPUTS_JDK)
	"$$(tools/dev/conformance/jdk 17)/bin/java" $(COMMITTED)/NewerLetters.java | \
		$(JAVA_25) $(COMMITTED)/NewerLetters.java - > $(FRESH)/testdata/inputs/newer_letters.txt

fresh-floats:
	$(call renew,testdata/text)
	$(JAVA_25) $(COMMITTED)/Floats.java testdata/text/floats-jdk25.txt > $(FRESH)/testdata/text/floats-jdk25.txt
