# The interpreter's fuzzer starts from the example programs.

FUZZ_SEEDS_interpreter = build/fuzz/interpreter-seeds
FUZZ_FLAGS_interpreter = -max_len=16384

$(FUZZ_SEEDS_interpreter): testdata/intern/classes.zip tools/dev/fuzz/interpreter-seeds
	rm -rf $@
	tools/dev/fuzz/interpreter-seeds $< $@
