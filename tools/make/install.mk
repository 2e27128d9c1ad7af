# Installing and packaging.

PREFIX ?= /usr/local
MANUAL := $(wildcard docs/*.md docs/*.png docs/internals/*.md)
EXAMPLES := $(wildcard docs/examples/*.c)
ROOT = $(DESTDIR)$(PREFIX)

# Each word is FILE:PLACE, with the place under PREFIX. Both install and uninstall go by this list.
INSTALLED_DATA = $(foreach file,$(LIBRARY) $(SHARED_LIBRARY),$(file):lib/$(notdir $(file))) \
	$(BUILD)/cpool.pc:lib/pkgconfig/cpool.pc \
	$(BUILD)/cpool.1:share/man/man1/cpool.1 \
	$(BUILD)/cpool.bash:share/bash-completion/completions/cpool \
	$(BUILD)/cpool.zsh:share/zsh/site-functions/_cpool \
	$(foreach file,$(PUBLIC_HEADERS),$(file):include/cpool/$(notdir $(file))) \
	$(foreach file,README.md CHANGELOG.md $(MANUAL) $(EXAMPLES),$(file):share/doc/cpool/$(file))
INSTALLED_LINKS := $(if $(SHARED_LIBRARY),lib/$(SONAME) lib/libcpool.so)
OWN_FOLDERS := include/cpool $(addprefix share/doc/cpool/,docs/examples docs/internals docs) share/doc/cpool

.PHONY: install uninstall dist deb

install: $(CPOOL) $(foreach pair,$(INSTALLED_DATA),$(firstword $(subst :, ,$(pair))))
	@umask 022 && mkdir -p "$(ROOT)/bin" && install -m 755 $(CPOOL) "$(ROOT)/bin/cpool"
	@umask 022 && for pair in $(INSTALLED_DATA); do \
		place="$(ROOT)/$${pair#*:}"; \
		mkdir -p "$${place%/*}" && install -m 644 "$${pair%:*}" "$$place" || exit 1; \
	done
	@for link in $(INSTALLED_LINKS); do ln -sf $(notdir $(SHARED_LIBRARY)) "$(ROOT)/$$link" || exit 1; done
	@echo "Installed under $(ROOT)"

uninstall:
	@for pair in :bin/cpool $(INSTALLED_LINKS:%=:%) $(INSTALLED_DATA); do rm -f "$(ROOT)/$${pair#*:}" || exit 1; done
	@for folder in $(OWN_FOLDERS); do rmdir "$(ROOT)/$$folder" 2>/dev/null || true; done

$(BUILD)/describe: $(call objects_of,tools/make/packaging/describe.c) $$(TOOL_OBJECTS) $(LIBRARY)
	$(call say,LINK) $(LINK) -o $@ $^ $(TOOL_LIBS)

# Only /usr/lib is sure to be searched, with no ldconfig. Elsewhere a program records where the library is.
RUN_PATH = $(if $(SHARED_LIBRARY),$(if $(filter /usr /usr/,$(PREFIX)),, -Wl$(comma)-rpath$(comma)$${libdir}))
# With the archive alone, every user links what it needs.
PRIVATE = $(if $(SHARED_LIBRARY),.private)
SETTINGS := VERSION PREFIX LIBRARY_PACKAGES RUN_PATH PRIVATE

$(BUILD)/settings.sed: always
	$(call record,$(foreach name,$(SETTINGS),s|@$(name)@|$($(name))|;))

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
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb NETTLE_ARCHIVE=
	@tools/make/packaging/build-deb $(BUILD)/deb $(VERSION) $(BUILD) \
		'zlib1g-dev, nettle-dev$(if $(filter libdeflate,$(LIBRARY_PACKAGES)),$(comma) libdeflate-dev)'

CONFORMANCE += conformance-package conformance-manual
LINTERS += lint-links
.PHONY: conformance-package conformance-manual lint-links

lint-links:
	@tools/dev/conformance/package/links $(call project_files,-name '*.md') README.md CHANGELOG.md

conformance-package:
	@MAKE='$(MAKE)' tools/dev/conformance/package/check

conformance-manual: $(BUILD)/tests $(CPOOL)
	@$(MAKE) --no-print-directory install PREFIX=$(abspath $(BUILD))/installed
	@CPOOL_TEST_EVERYTHING=1 PKG_CONFIG_PATH=$(abspath $(BUILD))/installed/lib/pkgconfig $(RUN_TESTS) manual
