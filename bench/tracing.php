<?php

// The tracing profiler beside Debian's php-tideways.

require __DIR__ . '/profilers.inc';

function report(string $what, float $ours, float $theirs, string $target = ''): void
{
    $ratios = sprintf('%.2fx, the peer %.2fx', $ours, $theirs);
    figure("$what: $ratios", sprintf('%.3f of its cost', ($ours - 1) / ($theirs - 1)), $target);
}

$hooks = defines(['benchseg.tracing' => 1]);
$tideways = peer('tideways_xhprof', 'php-tideways');
$contenders = [
    'plain' => new Contender([]),
    'ours' => new Contender($hooks, 'xhprof_enable();', 'xhprof_disable();'),
    'theirs' => new Contender($tideways, 'tideways_xhprof_enable();', 'tideways_xhprof_disable();'),
    'idle' => new Contender($hooks),
];
$detailed = [
    'ours in detail' => new Contender($hooks, 'xhprof_enable(6);', 'xhprof_disable();'),
    'theirs in detail' => new Contender(
        $tideways,
        'tideways_xhprof_enable(TIDEWAYS_XHPROF_FLAGS_CPU | TIDEWAYS_XHPROF_FLAGS_MEMORY);',
        'tideways_xhprof_disable();'
    ),
];
$workloads = [
    'MediaWiki' => Workload::ofMediaWiki(),
    'fib(25)' => new Workload([script('function f($n) { return $n < 2 ? $n : f($n - 1) + f($n - 2); } f(25);')]),
];

foreach ($workloads as $name => $workload) {
    $target = fn (string $figure): string => $name === 'MediaWiki' ? $figure : '';
    $counts = array_map($workload->instructions(...), $contenders);
    $counts = array_map(fn (float $count): float => $count / $counts['plain'], $counts);
    report("$name, instructions", $counts['ours'], $counts['theirs'], $target('1.42x'));
    $wall = array_map(
        fn (Contender $contender): float => 1 + $workload->addedWallTime($contender, 12)['change_percent'] / 100,
        array_slice($contenders, 1) + $detailed
    );
    report("$name, wall time", $wall['ours'], $wall['theirs'], $target('0.33'));
    report("$name, with CPU and memory", $wall['ours in detail'], $wall['theirs in detail'], $target('0.11'));
    $idle = sprintf('%.3fx, %.2fx', $counts['idle'], $wall['idle']);
    figure("$name, idle hooks: instructions, wall time", $idle, $target('1.12x'));
}

// These two save nothing, so they differ only in what disturbs the request.
$unsaved = ['benchseg.tracing' => 1, 'benchseg.profile' => 'trace', 'benchseg.profile_dir' => scratch(),
    'benchseg.profile_slower_than_ms' => 1000000];
$with = fn (int $timeline): float => $workloads['MediaWiki']
    ->instructions(new Contender(defines($unsaved + ['benchseg.profile_timeline' => $timeline])));
figure('MediaWiki: instructions that a timeline adds to a trace', sprintf('%+.1f%%', 100 * ($with(1) / $with(0) - 1)));

$inflation = script('function tiny() {}
    function loop() {
        $start = hrtime(true); for ($i = 0; $i < 1e6; $i++) { tiny(); } return (hrtime(true) - $start) / 1e6;
    }
    benchseg_status()["tracing"] && benchseg_profile_start();
    echo loop(), " ", array_column(benchseg_profile_stop()?->functions() ?? [], "real", "name")["loop"] ?? 0;');
$times = fn (int $on, int $column): float => median(array_map(
    fn (): float => (float) explode(' ', cli(['benchseg.tracing' => $on], $inflation)->out)[$column],
    range(1, 9)
));
figure('a call of an empty function: plain, traced', sprintf('%.0f ns, %.0f ns', $times(0, 0), $times(1, 0)));
figure('of which the profile shows', sprintf('%.0f ns', $times(1, 1)));

$traced = $workloads['MediaWiki']->shares('-n', '100');
$sampled = $workloads['MediaWiki']->shares('-n', '1000', '--sample', '--period', '500000');
foreach (['self', 'total'] as $cost) {
    uasort($traced, fn (array $one, array $other): int => $other[$cost] <=> $one[$cost]);
    $error = fn (string $name): float => abs($traced[$name][$cost] - ($sampled[$name][$cost] ?? 0));
    $largest = sprintf('%.1f points', max(array_map($error, array_slice(array_keys($traced), 0, 20))));
    figure("MediaWiki's 20 largest $cost costs: off their sampled shares by", $largest, '2');
}
