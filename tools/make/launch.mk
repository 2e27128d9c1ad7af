# `cpool resolve --launch`, held to real start scripts and to each JDK's launcher.

CONFORMANCE += conformance-launch

.PHONY: conformance-launch
conformance-launch: $(CPOOL)
	tools/make/packaging/install-packages launch
	tools/dev/conformance/link/launch-lines $(CPOOL)
