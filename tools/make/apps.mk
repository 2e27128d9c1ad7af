# `cpool resolve` on real applications, and in real builds: see tools/dev/conformance/apps/README.md.

APPS := tools/dev/conformance/apps
SMALL_APPS := maven ant groovy
CONFORMANCE += conformance-apps conformance-builds

.PHONY: conformance-apps conformance-apps-all apps-recordings conformance-builds
conformance-apps: $(CPOOL) $$(BENCH)/stopwatch
	$(APPS)/check $^ $(SMALL_APPS)

# ONLY='pmd fop' picks some applications, and FORM=launch or FORM=cp one command line.
conformance-apps-all: $(CPOOL) $$(BENCH)/stopwatch
	$(APPS)/check $(FORM:%=--form %) $^ $(ONLY)

apps-recordings:
	$(APPS)/record $(ONLY)

conformance-builds: $(CPOOL)
	tools/make/packaging/install-packages builds
	tools/dev/conformance/builds/check $(CPOOL)
