# Formatters, linters and type checkers. FILES=... narrows the C targets to those files.

project_files = $(sort $(shell find $(LIBRARY_PARTS) tools docs .ci -name node_modules -prune -o -type f $(1) -print 2>/dev/null))
scripts_for = $(shell grep -lIE '^.!.*[/ ]($(1))$$' $(call project_files,-perm -100))

FILES ?= $(call project_files,-name '*.[ch]') $(wildcard tools/dev/bench/peers/*.cc)
PYTHON_FILES = $(sort $(call project_files,-name '*.py') $(call scripts_for,python3))

LINTERS += lint-layers lint-c lint-java lint-python lint-shell
.PHONY: format lint-layers lint-c lint-java lint-python lint-shell

format:
	@clang-format -i $(FILES)

lint-layers:
	@tools/dev/lint/test-layers
	@tools/dev/lint/layers

lint-c:
	@clang-format --dry-run -Werror $(FILES)
	@printf '%s\n' $(filter %.c,$(FILES)) | xargs -P "$$(getconf _NPROCESSORS_ONLN)" -I {} \
		clang-tidy --quiet {} -- $(LANGUAGE_FLAGS) $(WARNINGS) $(TEST_CFLAGS) $(SUITES_FLAG) -fno-caret-diagnostics

# One mypy for each script, as they are separate programs whose names may clash.
lint-python:
	@flake8 $(PYTHON_FILES)
	@for file in $(PYTHON_FILES); do \
		MYPYPATH=$${file%/*} mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $$file || exit 1; \
	done

lint-java:
	@tools/dev/conformance/lint-java

lint-shell:
	@shellcheck $(call scripts_for,sh|bash)
