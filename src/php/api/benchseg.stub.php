<?php

/** @generate-class-entries */

namespace {
    /**
     * @var int
     * @cvalue BENCHSEG_FLAG_NO_BUILTINS
     */
    const BENCHSEG_NO_BUILTINS = UNKNOWN;
    /**
     * @var int
     * @cvalue BENCHSEG_FLAG_CPU
     */
    const BENCHSEG_CPU = UNKNOWN;
    /**
     * @var int
     * @cvalue BENCHSEG_FLAG_MEMORY
     */
    const BENCHSEG_MEMORY = UNKNOWN;
    /**
     * @var int
     * @cvalue BENCHSEG_FLAG_ALLOCATIONS
     */
    const BENCHSEG_ALLOCATIONS = UNKNOWN;

    /** Finished runs, oldest first. With a limit, the newest. */
    function benchseg_runs(?int $limit = null): array {}

    /** The current request so far. */
    function benchseg_current(): array {}

    /** Names the current request. */
    function benchseg_label(string $label): void {}

    /** Opens a segment, after ending the open one. */
    function benchseg_begin(string $label): void {}

    /** Ends the open segment and returns its run. The status is an HTTP status. */
    function benchseg_end(?int $status = null, bool $failed = false): ?array {}

    /** The queries, HTTP calls and cache calls of the open segment, or else of the request so far. */
    function benchseg_operations(): array {}

    /** Statistics of one metric over the runs in the ring. */
    function benchseg_summary(string $metric = "wall_ns", string $kind = "request", ?string $label = null): ?array {}

    /** One row for each kind and label. */
    function benchseg_totals(): array {}

    /** The totals as a table. */
    function benchseg_report(): string {}

    /** Empties the ring. */
    function benchseg_reset(): void {}

    /** What is recorded, what is on, and what is unavailable. */
    function benchseg_status(): array {}

    /** Counters and histograms of all requests and segments so far, for Prometheus. */
    function benchseg_prometheus(): string {}

    /** Starts tracing every call. The options are "include" and "exclude": names or globs. */
    function benchseg_profile_start(int $flags = 0, array $options = []): void {}

    /** Starts sampling on "wall", "cpu", "allocated_bytes" or a perf event, every $period of them. */
    function benchseg_sample_start(string $event = "wall", ?int $period = null): void {}

    /** Ends the running profile and returns it. */
    function benchseg_profile_stop(): ?Benchseg\Profile {}

    /** The running profile so far. */
    function benchseg_profile_snapshot(): ?Benchseg\Profile {}

    /** A named frame, until end() or the object's release. */
    function benchseg_section(string $name): Benchseg\Section {}
}

namespace Benchseg {
    /**
     * @strict-properties
     * @not-serializable
     */
    final class Profile
    {
        /** One row for each function, largest first. */
        public function functions(): array {}

        /** The functions as a table. */
        public function report(): string {}

        /** XHProf's array. */
        public function edges(): array {}

        /** The call tree, drawn. */
        public function tree(float $minPercent = 1.0): string {}

        /** The milliseconds that tracing added, and that the times leave out. */
        public function overhead(): float {}

        /** A new profile, the sum of the two. */
        public function merge(Profile $other): Profile {}

        /** As table, tree, folded, callgrind, speedscope, pprof, xhprof or json. */
        public function export(string $format): string {}
    }

    /**
     * @strict-properties
     * @not-serializable
     */
    final class Section
    {
        public function end(): void {}
    }
}
