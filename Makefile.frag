# The benchseg command: built by "make" and installed by "make install", beside the extension.

all: $(builddir)/bin/benchseg

install: install-benchseg-command

BENCHSEG_COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS_CLEAN) $(EXTRA_CFLAGS) -I$(srcdir)/src $(BENCHSEG_COMMAND_CFLAGS) \
	-D_GNU_SOURCE -MMD

BENCHSEG_ASSETS = $(srcdir)/src/cli/assets/bench.php \
	$(srcdir)/src/cli/assets/bench_list.php \
	$(srcdir)/src/cli/assets/bench_phpbench.php \
	$(srcdir)/src/cli/assets/edits.php \
	$(srcdir)/src/cli/assets/probe.php \
	$(srcdir)/src/cli/assets/page/page.html \
	$(builddir)/src/cli/page.css \
	$(builddir)/src/cli/page.js

# The page is one file, so its modules are joined, each after those that it imports.
BENCHSEG_PAGE_MODULES = dom units tables charts address labels grouping frames flame columns lines panel operations explorer main

$(builddir)/src/cli/page.js: $(srcdir)/src/cli/assets/page/*.js
	for module in $(BENCHSEG_PAGE_MODULES); do \
		sed -e '/^import .*;$$/d' -e 's/^export //' $(srcdir)/src/cli/assets/page/$$module.js || exit; \
	done >$@

BENCHSEG_PAGE_STYLES = $(srcdir)/src/cli/assets/page/page.css $(srcdir)/src/cli/assets/page/charts.css

$(builddir)/src/cli/page.css: $(BENCHSEG_PAGE_STYLES)
	cat $(BENCHSEG_PAGE_STYLES) >$@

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
		$(BENCHSEG_COMMAND_OBJECTS) $(builddir)/src/cli/assets.c $(BENCHSEG_COMMAND_LIBS) -lm -lpthread

BENCHSEG_MAN = $(INSTALL_ROOT)$(BENCHSEG_DATADIR)/man/man1
BENCHSEG_BASH = $(INSTALL_ROOT)$(BENCHSEG_DATADIR)/bash-completion/completions
BENCHSEG_SHARE = $(INSTALL_ROOT)$(BENCHSEG_DATADIR)/benchseg
BENCHSEG_ZSH = $(INSTALL_ROOT)$(BENCHSEG_DATADIR)/zsh/vendor-completions

install-benchseg-command: $(builddir)/bin/benchseg
	@echo "Installing the benchseg command:  $(INSTALL_ROOT)$(BENCHSEG_BINDIR)/"
	@$(mkinstalldirs) $(INSTALL_ROOT)$(BENCHSEG_BINDIR) $(BENCHSEG_MAN) $(BENCHSEG_BASH) $(BENCHSEG_ZSH) $(BENCHSEG_SHARE)
	@$(INSTALL) -m 755 $(builddir)/bin/benchseg $(INSTALL_ROOT)$(BENCHSEG_BINDIR)/benchseg
	@$(INSTALL_DATA) $(srcdir)/packaging/benchseg.1 $(BENCHSEG_MAN)/benchseg.1
	@$(INSTALL_DATA) $(srcdir)/packaging/completion.bash $(BENCHSEG_BASH)/benchseg
	@$(INSTALL_DATA) $(srcdir)/packaging/completion.zsh $(BENCHSEG_ZSH)/_benchseg
	@$(INSTALL_DATA) $(srcdir)/benchseg.schema.json $(BENCHSEG_SHARE)/benchseg.schema.json

clean: clean-benchseg-command

# The counter's folder too, in case an earlier configuration has built it.
clean-benchseg-command:
	rm -rf $(builddir)/libexec/benchseg
	rm -f $(builddir)/bin/benchseg $(builddir)/src/cli/assets.c $(builddir)/src/cli/page.css $(builddir)/src/cli/page.js

.PHONY: install-benchseg-command clean-benchseg-command
