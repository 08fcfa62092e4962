# One program per test_*.c, linked with all of the engine-free code, under the sanitizers.
CFLAGS ?= -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
override CFLAGS += -std=c11 -D_GNU_SOURCE -I../../src -MMD
LDLIBS = -lcmocka -lm -lpthread

SOURCES := $(filter-out %windows.c,$(wildcard $(addprefix ../../src/,core/*.c format/*.c platform/*.c)))
OBJECTS := $(SOURCES:../../src/%.c=out/%.o)
PROGRAMS := $(patsubst %.c,out/%,$(wildcard test_*.c))

all: $(PROGRAMS)

run: all
	@for program in $(PROGRAMS); do $$program || exit 1; done

coverage: ../../bench/coverage.c $(OBJECTS)
	$(CC) $(CFLAGS) -o out/coverage $^ $(LDLIBS)
	@out/coverage

out/test_%: test_%.c $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $< $(OBJECTS) $(LDLIBS)

out/%.o: ../../src/%.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -c -o $@ $<

-include $(wildcard out/*.d out/*/*.d)

.PHONY: all coverage run
.SECONDARY:
