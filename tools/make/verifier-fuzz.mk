# The verifier's fuzz target starts from the same classes as the parser's.

FUZZ_SEEDS_verifier = $(FUZZ_SEEDS_classfile)
FUZZ_FLAGS_verifier = -max_len=8192
