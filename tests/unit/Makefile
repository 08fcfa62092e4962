# One program per test_*.c, linked with all of the engine-free code, under the sanitizers.
CFLAGS ?= -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
override CFLAGS += -std=c11 -D_GNU_SOURCE -I../../src -MMD
OUT = out
LDLIBS = -lcmocka -lm -lpthread

SOURCES := $(filter-out %windows.c,$(wildcard $(addprefix ../../src/,core/*/*.c format/*.c platform/*.c)))
OBJECTS := $(SOURCES:../../src/%.c=$(OUT)/%.o)
PROGRAMS := $(patsubst %.c,$(OUT)/%,$(wildcard test_*.c))

all: $(PROGRAMS)

run: all
	@for program in $(PROGRAMS); do $(EMULATOR) $$program || exit 1; done

coverage: ../../bench/coverage.c $(OBJECTS)
	$(CC) $(CFLAGS) -o $(OUT)/coverage $^ $(LDLIBS)
	@$(OUT)/coverage

$(OUT)/test_%: test_%.c $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $< $(OBJECTS) $(LDLIBS)

$(OUT)/%.o: ../../src/%.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c -o $@ $<

-include $(wildcard $(OUT)/*.d $(OUT)/*/*.d $(OUT)/*/*/*.d)

.PHONY: all coverage run
.SECONDARY:
