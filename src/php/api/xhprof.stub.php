<?php

/** @generate-class-entries */

/**
 * @var int
 * @cvalue BENCHSEG_FLAG_NO_BUILTINS
 */
const XHPROF_FLAGS_NO_BUILTINS = UNKNOWN;
/**
 * @var int
 * @cvalue BENCHSEG_FLAG_CPU
 */
const XHPROF_FLAGS_CPU = UNKNOWN;
/**
 * @var int
 * @cvalue BENCHSEG_FLAG_MEMORY
 */
const XHPROF_FLAGS_MEMORY = UNKNOWN;

function xhprof_enable(int $flags = 0, ?array $options = []): void {}

function xhprof_disable(): ?array {}

function xhprof_sample_enable(): void {}

function xhprof_sample_disable(): ?array {}
