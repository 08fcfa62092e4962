<?php

require __DIR__ . '/../../support/all.inc';

const STEPS = '<?php
    function step() { return getmypid(); }
    function benchNothing() {}
    function benchThree() { for ($i = 0; $i < 3; $i++) { step(); } }
    function benchMany() { for ($i = 0; $i < 300; $i++) { step(); } }';

/** Prints the exit code of "bench --counts", the calls that each benchmark makes, and what it says beside. */
function count_calls(Project $project, string ...$arguments): void
{
    $bench = $project->document('bench', '--counts', '--runs', '3', ...$arguments);
    $lines = ["exit $bench[exit]"];
    foreach ($bench['benchmarks'] as $one) {
        $verdict = isset($one['verdict']) ? ", $one[verdict]" : '';
        $lines[] = "$one[name]: $one[median] calls, $one[repeats] repeats$verdict";
    }
    $text = implode("\n", [...$lines, ...$bench['notes'], ...(array) ($bench['error'] ?? [])]);
    echo str_replace("$project->folder/", '', $text), "\n";
}
