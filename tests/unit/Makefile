# One program per test_*.c, linked with the code that needs neither PHP nor YAJL, under the sanitizers.
CFLAGS ?= -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
override CFLAGS += -std=c11 -D_GNU_SOURCE -I../../src -MMD -MP
OUT = out
LDLIBS = -lcmocka -lm -lpthread

COMMAND = cli/support/*.c cli/profiles/*.c cli/profiles/*/*.c cli/model/*.c cli/judging/*.c cli/judging/*/*.c cli/scenario/project.c \
	cli/checkout/file_tree.c cli/checkout/relocation.c cli/measure/methods/*.c \
	$(patsubst %,cli/measure/%.c,measure measuring session calibration details doubt interference job_measure second_pass timing_pass) \
	$(patsubst %,cli/views/document/%.c,document text_renderer markdown_renderer) \
	$(patsubst %,cli/measure/processes/%.c,php_group worker_turns)
SOURCES := $(filter-out %windows.c,$(wildcard $(addprefix ../../src/,core/*/*.c format/*.c format/*/*.c platform/*.c $(COMMAND))))
OBJECTS := $(SOURCES:../../src/%.c=$(OUT)/%.o) $(OUT)/no_html.o
PROGRAMS := $(patsubst %.c,$(OUT)/%,$(filter-out $(EXCEPT),$(wildcard test_*.c)))

all: $(PROGRAMS)

run: all
	@for program in $(PROGRAMS); do $(EMULATOR) $$program || exit 1; done

coverage: ../../bench/coverage.c $(OBJECTS)
	$(CC) $(CFLAGS) -o $(OUT)/coverage $^ $(LDLIBS)
	@$(OUT)/coverage

$(OUT)/test_%: test_%.c $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $< $(OBJECTS) $(LDLIBS)

$(OUT)/no_html.o: no_html.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c -o $@ $<

$(OUT)/%.o: ../../src/%.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c -o $@ $<

-include $(wildcard $(OUT)/*.d $(OUT)/*/*.d $(OUT)/*/*/*.d $(OUT)/*/*/*/*.d)

.PHONY: all coverage run
.SECONDARY:
