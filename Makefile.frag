# The benchseg command: built by "make" and installed by "make install", beside the extension.

all: $(builddir)/bin/benchseg

install: install-benchseg-command

BENCHSEG_ASSETS = $(srcdir)/src/cli/assets/charts.js \
	$(srcdir)/src/cli/assets/page.css \
	$(srcdir)/src/cli/assets/page.html \
	$(srcdir)/src/cli/assets/page.js \
	$(srcdir)/src/cli/assets/probe.php \
	$(srcdir)/src/cli/assets/profile.js

# Each asset becomes a string that is named after its file.
$(builddir)/src/cli/assets.c: $(BENCHSEG_ASSETS)
	for asset in $(BENCHSEG_ASSETS); do \
		echo "const unsigned char benchseg_asset_`basename $$asset | tr . _`[] = {"; \
		od -An -v -tu1 $$asset | sed 's/[0-9][0-9]*/&,/g'; \
		echo "0};"; \
	done >$@

$(builddir)/bin/benchseg: $(BENCHSEG_COMMAND_OBJECTS) $(builddir)/src/cli/assets.c
	@$(mkinstalldirs) $(builddir)/bin
	$(LIBTOOL) --tag=CC --mode=link $(CC) $(CFLAGS_CLEAN) $(EXTRA_CFLAGS) $(LDFLAGS) -o $@ \
		$(BENCHSEG_COMMAND_OBJECTS) $(builddir)/src/cli/assets.c -ljansson -lz -lm -lpthread

install-benchseg-command: $(builddir)/bin/benchseg
	@echo "Installing the benchseg command:  $(INSTALL_ROOT)$(BENCHSEG_BINDIR)/"
	@$(mkinstalldirs) $(INSTALL_ROOT)$(BENCHSEG_BINDIR)
	@$(INSTALL) -m 755 $(builddir)/bin/benchseg $(INSTALL_ROOT)$(BENCHSEG_BINDIR)/benchseg

clean: clean-benchseg-command

clean-benchseg-command:
	rm -f $(builddir)/bin/benchseg $(builddir)/src/cli/assets.c

.PHONY: install-benchseg-command clean-benchseg-command
