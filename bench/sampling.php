<?php

// The sampling profiler beside Debian's php-excimer; how true its shares are; counters beside perf stat.

require __DIR__ . '/profilers.inc';
require __DIR__ . '/../tests/support/shares.inc';

$ours = fn (int $period): Contender =>
    new Contender([], "benchseg_sample_start('wall', $period);", 'benchseg_profile_stop()->export("folded");');
$excimer = new Contender(
    peer('excimer', 'php-excimer'),
    '$GLOBALS["p"] = $p = new ExcimerProfiler(); $p->setPeriod(0.001); $p->setEventType(EXCIMER_REAL); $p->start();',
    '$GLOBALS["p"]->stop(); $GLOBALS["p"]->getLog()->formatCollapsed();'
);
$wiki = Workload::ofMediaWiki();
$contenders = ['1 ms' => $ours(1000000), '10 ms' => $ours(10000000), 'peer' => $excimer];
$added = array_map($wiki->addedWallTime(...), $contenders);
$percent = fn (array $change): string =>
    sprintf('%+.2f%% ±%.2f', $change['change_percent'], ($change['ci_high'] - $change['ci_low']) / 2);
figure('MediaWiki, Excimer at 1 ms', $percent($added['peer']));
figure('MediaWiki, benchseg at 1 ms', $percent($added['1 ms']), "half of Excimer's");
figure('MediaWiki, benchseg at 10 ms', $percent($added['10 ms']), '1%');

// The truth is what the script times for itself, around calls of a tenth of a millisecond and more.
$shares = script('function looping() { for ($i = $x = 0; $i < 60000; $i++) { $x += $i; } }
    function builtin() { md5(str_repeat("x", 100000)); }
    function sleeping() { usleep(100); }
    function straight($x = 1) { ' . str_repeat('$x = ($x * 31 + 7) % 1009; ', 10000) . ' }
    $truth = ["looping" => 0, "builtin" => 0, "sleeping" => 0, "straight" => 0];
    benchseg_sample_start();
    for ($round = 0; $round < 10000; $round++) {
        foreach ($truth as $name => $_) { $start = hrtime(true); $name(); $truth[$name] += hrtime(true) - $start; }
    }
    $rows = array_column(benchseg_profile_stop()->functions(), "%real", "name");
    $error = fn ($name) => abs($rows[$name] - 100 * $truth[$name] / array_sum($truth));
    echo max(array_map($error, array_keys($truth)));');
$points = cli(['benchseg.tracing' => 0], $shares)->out;
figure('the largest error in a share, of four functions', sprintf('%.1f points', $points), '3');

foreach (['wall', 'cpu'] as $event) {
    foreach (['one profile' => [1, 3000], 'short requests' => [3000, 1]] as $kind => $counts) {
        [$true, $sampled] = sampled_rounds(on_one_core(true), $event, 1000000, ...$counts);
        figure("the same on one core, $event, $kind", sprintf('%.1f points', largest_error($true, $sampled)), '3');
    }
}

$work = script('for ($i = 0; $i < 20; $i++) { md5(str_repeat("x", 3 << 20)); }');
foreach (['page-faults' => 1, 'task-clock' => 1e6, 'instructions' => 1] as $event => $unit) {
    $totals = array_map(function (int $count) use ($event, $unit, $work): array {
        $log = tempnam(scratch(), 'log');
        $options = with_benchseg(['benchseg.events' => $event, 'benchseg.log' => $log]);
        $php = [php_cgi(), ...$options, '-T', "$count", $work];
        execute(['perf', 'stat', '-x,', '-o', scratch('stat'), '-e', $event, ...$php]);
        $counts = array_column(array_column(of_kind('request', read_log($log)), 'counters'), $event);
        return [array_sum($counts), $unit * (float) array_slice(file(scratch('stat')), -1)[0]];
    }, [2, 22]);
    $theirs = $totals[1][1] - $totals[0][1];
    $error = $theirs ? sprintf('%+.2f%%', 100 * (($totals[1][0] - $totals[0][0]) / $theirs - 1)) : 'no counter';
    figure("$event of twenty requests, against perf stat", $error, '1%');
}
