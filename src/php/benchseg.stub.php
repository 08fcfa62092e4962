<?php

/** @generate-class-entries */

/** Finished runs, oldest first. With a limit, the newest. */
function benchseg_runs(?int $limit = null): array {}

/** The current request so far. */
function benchseg_current(): array {}

/** Names the current request. */
function benchseg_label(string $label): void {}

/** Opens a segment, after ending the open one. */
function benchseg_begin(string $label): void {}

/** Ends the open segment and returns its run. */
function benchseg_end(): ?array {}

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
