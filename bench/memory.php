<?php

// Watching the heap on MediaWiki: what it costs, and how much of the memory it explains. And what lines cost.

require __DIR__ . '/profilers.inc';

const SAMPLED = 'benchseg_sample_start("allocated_bytes");';
const EXACT = 'benchseg_profile_start(BENCHSEG_ALLOCATIONS);';
const STOP = 'benchseg_profile_stop()->export("json");';

/** For each of some warm requests: the growth of memory_get_usage(), and each function's retained bytes. */
function retained(string $start, int $requests): array
{
    $request = mediawiki()->request();
    $log = scratch(uniqid());
    $contender = new Contender(defines(['benchseg.tracing' => 1]), "\$GLOBALS['before'] = 0; $start
        \$GLOBALS['before'] = memory_get_usage();", '$growth = memory_get_usage() - $GLOBALS["before"];
        $rows = array_column(benchseg_profile_stop()->functions(), "retained_bytes", "name");
        file_put_contents("' . $log . '", json_encode([$growth, $rows]) . "\n", FILE_APPEND);');
    $plan = ['--processes', 1, '--warmup', 3, '-n', $requests, ...$contender->options('-d')];
    $arguments = ['run', $request['SCRIPT_FILENAME'], '--url', $request['REQUEST_URI'], ...$plan];
    document($arguments, ['MW_CONFIG_FILE' => $request['MW_CONFIG_FILE']]);
    return array_slice(read_log($log), 4, $requests);
}

$wiki = Workload::ofMediaWiki();
$plain = $wiki->instructions(new Contender([]));
$added = fn (Contender $contender, int $requests = 5): string
    => sprintf('%+.2f%%', 100 * ($wiki->instructions($contender, $requests) / $plain - 1));
$exact = new Contender(defines(['benchseg.tracing' => 1]), EXACT, STOP);

// The number of samples in a request is random, so a few requests do not give their usual cost.
figure('sampled by bytes: instructions', $added(new Contender([], SAMPLED, STOP), 41), '4%');
$unsaved = new Contender(defines(['benchseg.tracing' => 1]), EXACT, 'benchseg_profile_stop();');
figure('exact, with calls: instructions', sprintf('%.2fx', $wiki->instructions($exact) / $plain), '2.2x');
figure('the same, without the export', sprintf('%.2fx', $wiki->instructions($unsaved) / $plain));
$change = $wiki->addedWallTime($exact, 20)['change_percent'];
figure('exact, with calls: wall time', sprintf('%.2fx', 1 + $change / 100), '2.2x');

$lines = ['benchseg.profile' => 'sample', 'benchseg.profile_lines' => 1, 'benchseg.profile_rate' => 0];
figure('benchseg.profile_lines: instructions', $added(new Contender(defines($lines))));

[[$growth, $rows]] = retained(EXACT, 1);
$share = fn (float $bytes): string => sprintf('%+.3f%%', 100 * $bytes / $growth);
$what = sprintf('exact: the total, against a growth of %.1f MB', $growth / 1e6);
figure($what, $share($rows['main()'] - $growth), '2%');
foreach (['(rest of the heap)', "(engine's caches)"] as $name) {
    figure("of which $name", $share($rows[$name] ?? 0));
}
$totals = array_map(fn (array $request): int => $request[1]['main()'], retained(SAMPLED, 200));
$mean = array_sum($totals) / 200;
$deviation = sqrt(array_sum(array_map(fn (int $total): float => ($total - $mean) ** 2, $totals)) / 199);
figure('sampled: the mean total of 200 requests, against that growth', $share($mean - $growth));
figure('its 95% interval', sprintf('±%.1f%%', 100 * 1.97 * $deviation / sqrt(200) / $growth));
