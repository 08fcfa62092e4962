<?php

// The sampling profiler beside Debian's php-excimer; how true its shares are; counters beside perf stat.

require __DIR__ . '/profilers.inc';
require __DIR__ . '/../tests/support/shares.inc';

const WARMUP_ROUNDS = 5;

/**
 * One process serves MediaWiki, and each round has one request for each profiler, in a random order.
 * So neither a process's luck nor the machine's drift is taken for the cost of a profiler.
 *
 * @param array<string, array{string, string}> $profilers PHP that starts each, and PHP that stops and exports
 * @return list<array<string, int>> the nanoseconds of each round's requests
 */
function rounds_of(array $profilers, int $count): array
{
    $order = [];
    for ($round = 0; $round < $count; $round++) {
        $names = array_keys($profilers);
        shuffle($names);
        array_push($order, ...$names);
    }
    $times = scratch('times');
    $cases = '';
    foreach ($profilers as $name => [$start, $stop]) {
        $cases .= "case '$name': \$stop = function () use (&\$p) { $stop }; $start break;\n";
    }
    touch($times);
    $prepend = script(sprintf(
        '(function () {
            $began = hrtime(true);
            switch (%s[intdiv(filesize(%2$s), 8)]) { %3$s }
            register_shutdown_function(function () use ($began, $stop) {
                $stop();
                file_put_contents(%2$s, pack("q", hrtime(true) - $began), FILE_APPEND);
            });
        })();',
        var_export($order, true),
        var_export($times, true),
        $cases
    ));
    $options = [...with_benchseg(['auto_prepend_file' => $prepend]), ...peer('excimer', 'php-excimer')];
    $options = [...$options, ...MediaWiki::extensions(), ...with_opcache()];
    execute([php_cgi(), ...$options, '-T', (string) count($order)], mediawiki()->request());
    $chunks = fn (array $values): array => array_chunk($values, count($profilers));
    $rounds = array_map(array_combine(...), $chunks($order), $chunks(unpack('q*', file_get_contents($times))));
    return array_slice($rounds, WARMUP_ROUNDS);
}

/** In percent: the mean of the middle half of the rounds. */
function added(array $rounds, string $name): float
{
    $changes = array_map(fn (array $round): float => 100 * ($round[$name] / $round['none'] - 1), $rounds);
    sort($changes);
    $middle = array_slice($changes, intdiv(count($changes), 4), intdiv(count($changes), 2));
    return array_sum($middle) / count($middle);
}

/** A figure of the rounds, with its 95% interval by the bootstrap. */
function with_interval(string $format, array $rounds, callable $figure): string
{
    $resample = fn (): array => array_map(fn (): array => $rounds[array_rand($rounds)], $rounds);
    $figures = array_map(fn (): float => $figure($resample()), range(1, 1000));
    sort($figures);
    return sprintf("$format ($format to $format)", $figure($rounds), $figures[24], $figures[975]);
}

$ours = fn (int $period): array =>
    ["benchseg_sample_start('wall', $period);", 'benchseg_profile_stop()->export("folded");'];
$rounds = rounds_of([
    'none' => ['', ''],
    'Excimer at 1 ms' => [
        '$p = new ExcimerProfiler(); $p->setPeriod(0.001); $p->setEventType(EXCIMER_REAL); $p->start();',
        '$p->stop(); $p->getLog()->formatCollapsed(); $p = null;',
    ],
    'benchseg at 1 ms' => $ours(1000000),
    'benchseg at 10 ms' => $ours(10000000),
], 3000);
foreach (['Excimer at 1 ms' => '', 'benchseg at 1 ms' => '', 'benchseg at 10 ms' => '1%'] as $name => $target) {
    figure("MediaWiki, $name", with_interval('%+.2f%%', $rounds, fn (array $some) => added($some, $name)), $target);
}
$share = fn (array $some): float => added($some, 'benchseg at 1 ms') / added($some, 'Excimer at 1 ms');
figure("at 1 ms, as a share of Excimer's", with_interval('%.2f', $rounds, $share), '0.5');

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
