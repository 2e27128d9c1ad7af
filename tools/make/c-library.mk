# libcpool: the archive, which the cpool program links, and the shared library, from the same objects.

PUBLIC_HEADERS := $(wildcard $(LIBRARY_PARTS:%=%/include/cpool/*.h))
PUBLIC_INCLUDES := $(LIBRARY_PARTS:%=-I%/include)
INCLUDE_ALL := echo '$(shell printf '\043')include <cpool/cpool.h>'

# The shared library needs an ELF linker, and a build that is not static.
SHARED ?= $(if $(filter Darwin -static -static-pie,$(shell uname -s) $(LDFLAGS)),no,yes)
SHARED_LIBRARY := $(if $(filter yes,$(SHARED)),$(BUILD)/libcpool.so.$(VERSION))
# Until 1.0, each minor version may change the interface.
SONAME := libcpool.so.$(if $(filter 0.%,$(VERSION)),$(basename $(VERSION)),$(call version_part,MAJOR))

all: $(SHARED_LIBRARY)

# As nothing may replace a function of the library, the compiler inlines as it would in a program.
$(LIBRARY_OBJECTS): EXTRA_CFLAGS += -fPIC -fno-semantic-interposition
$(LIBRARY_OBJECTS): tools/make/c-library.mk

$(LIBRARY): $(LIBRARY_OBJECTS)
	$(call say,AR) rm -f $@ && $(AR) qcs $@ $^

# A sanitizer's runtime is the program's to link.
$(BUILD)/libcpool.so.$(VERSION): $(LIBRARY_OBJECTS) $(BUILD)/exports.map
	$(call say,LINK) $(LINK) -shared -Wl,-soname,$(SONAME),--version-script,$(BUILD)/exports.map,-Bsymbolic-functions \
		$(if $(SANITIZE),,-Wl$(comma)--no-undefined) -o $@ $(LIBRARY_OBJECTS) $$(pkg-config --libs $(LIBRARY_PACKAGES))

# Exports each name that the archive defines and the public headers mention outside their comments.
$(BUILD)/exports.map: $(LIBRARY) $(PUBLIC_HEADERS)
	$(call say,MAP) $(INCLUDE_ALL) | $(CC) -E -P $(PUBLIC_INCLUDES) -x c - > $@.headers && \
		{ echo '{ global:'; grep -ow 'cpool_[A-Za-z0-9_]*' $@.headers | sort -u > $@.names; \
		nm -gP --defined-only $(LIBRARY) | cut -d' ' -f1 | grep -Fxf $@.names | sed 's/$$/;/'; \
		echo 'local: *; };'; } > $@

LINTERS += lint-headers lint-exports
.PHONY: lint-headers lint-exports

# Each public header compiles alone, as C11 and as C++, and cpool.h includes it.
lint-headers:
	@for header in $(notdir $(PUBLIC_HEADERS)); do \
		for compile in '$(CC) -x c -std=c11' '$(CXX) -x c++ -std=c++11'; do \
			echo "#include <cpool/$$header>" | \
			$$compile -pedantic -Wall -Wextra -Wconversion -Werror -fsyntax-only $(PUBLIC_INCLUDES) - || exit 1; \
		done; \
		$(INCLUDE_ALL) | $(CC) -M $(PUBLIC_INCLUDES) -x c - | grep -qF "/cpool/$$header" || \
			{ echo "cpool.h does not include $$header" >&2; exit 1; }; \
	done

# The exports are exactly the functions that gcc finds declared. Even the archive has only cpool_ names.
lint-exports: $(LIBRARY) $(BUILD)/libcpool.so.$(VERSION)
	@$(INCLUDE_ALL) | gcc -fsyntax-only -aux-info $(BUILD)/prototypes $(PUBLIC_INCLUDES) -x c -
	@sed -nE '\|/include/cpool/.* extern |{s/ \([^*].*//; s/.*[ *(]//; p;}' $(BUILD)/prototypes | sort -u > $(BUILD)/declared
	@nm -DP --defined-only $(lastword $^) | cut -d' ' -f1 | sort | diff -U0 -L declared -L exported $(BUILD)/declared -
	@! nm -g --defined-only $(LIBRARY) | grep -E '^[0-9a-f]+ ' | grep -v ' cpool_'
