# Installing and packaging.

PREFIX ?= /usr/local
PUBLIC_HEADERS := $(wildcard $(LIBRARY_PARTS:%=%/include/cpool/*.h))
MANUAL := $(wildcard docs/*.md docs/*.png)
EXAMPLES := $(wildcard docs/examples/*.c)
ROOT = $(DESTDIR)$(PREFIX)

# Each word is FILE:PLACE, with the place under PREFIX. Both install and uninstall go by this list.
INSTALLED_DATA = $(LIBRARY):lib/libcpool.a $(BUILD)/cpool.pc:lib/pkgconfig/cpool.pc \
	$(BUILD)/cpool.1:share/man/man1/cpool.1 \
	$(BUILD)/cpool.bash:share/bash-completion/completions/cpool \
	$(BUILD)/cpool.zsh:share/zsh/site-functions/_cpool \
	$(foreach file,$(PUBLIC_HEADERS),$(file):include/cpool/$(notdir $(file))) \
	$(foreach file,README.md CHANGELOG.md $(MANUAL) $(EXAMPLES),$(file):share/doc/cpool/$(file))
OWN_FOLDERS := include/cpool share/doc/cpool/docs/examples share/doc/cpool/docs share/doc/cpool

.PHONY: install uninstall dist deb

install: $(CPOOL) $(foreach pair,$(INSTALLED_DATA),$(firstword $(subst :, ,$(pair))))
	@umask 022 && mkdir -p "$(ROOT)/bin" && install -m 755 $(CPOOL) "$(ROOT)/bin/cpool"
	@umask 022 && for pair in $(INSTALLED_DATA); do \
		place="$(ROOT)/$${pair#*:}"; \
		mkdir -p "$${place%/*}" && install -m 644 "$${pair%:*}" "$$place" || exit 1; \
	done
	@echo "Installed under $(ROOT)"

uninstall:
	@for pair in :bin/cpool $(INSTALLED_DATA); do rm -f "$(ROOT)/$${pair#*:}" || exit 1; done
	@for folder in $(OWN_FOLDERS); do rmdir "$(ROOT)/$$folder" 2>/dev/null || true; done

$(BUILD)/describe: $(call objects_of,tools/make/packaging/describe.c) $$(TOOL_OBJECTS) $(LIBRARY)
	$(call say,LINK) $(LINK) -o $@ $^ $(TOOL_LIBS)

$(BUILD)/settings.sed: always
	$(call record,s|@VERSION@|$(VERSION)|; s|@PREFIX@|$(PREFIX)|; s|@LIBRARY_PACKAGES@|$(LIBRARY_PACKAGES)|)

vpath %.in docs tools/make/packaging
$(addprefix $(BUILD)/cpool.,1 bash pc zsh): $(BUILD)/%: %.in $(BUILD)/describe $(BUILD)/settings.sed
	$(call say,FILL) sed -f $(BUILD)/settings.sed $< | $(BUILD)/describe > $@

# The last commit, so that no stray file is shipped.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=cpool-$(VERSION)/ -o $(BUILD)/cpool-$(VERSION).tar.gz HEAD

deb:
	@tools/make/packaging/install-packages deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb
	@tools/make/packaging/build-deb $(BUILD)/deb $(VERSION) $(BUILD) \
		'zlib1g-dev$(if $(filter libdeflate,$(LIBRARY_PACKAGES)),$(comma) libdeflate-dev)'

CONFORMANCE += conformance-package conformance-manual
LINTERS += lint-headers
.PHONY: conformance-package conformance-manual lint-headers

conformance-package:
	@MAKE='$(MAKE)' tools/dev/conformance/package/check

conformance-manual: $(BUILD)/tests $(CPOOL)
	@$(MAKE) --no-print-directory install PREFIX=$(abspath $(BUILD))/installed
	@CPOOL_TEST_EVERYTHING=1 PKG_CONFIG_PATH=$(abspath $(BUILD))/installed/lib/pkgconfig $(RUN_TESTS) manual

# Each public header compiles alone, as C11 and as C++, and the library exports only cpool_ names.
lint-headers: $(LIBRARY)
	@for header in $(PUBLIC_HEADERS); do for compile in '$(CC) -x c -std=c11' '$(CXX) -x c++ -std=c++11'; do \
		echo "#include <cpool/$${header##*/}>" | \
		$$compile -pedantic -Wall -Wextra -Wconversion -Werror -fsyntax-only $(LIBRARY_PARTS:%=-I%/include) - || exit 1; \
	done; done
	@! nm -g --defined-only $(LIBRARY) | grep -E '^[0-9a-f]+ ' | grep -v ' cpool_'
