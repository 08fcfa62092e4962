<?php

// How often `compare` is wrong about a script of a few ms, beside hyperfine with the same time.
// usage: php bench/comparing.php [TRIALS]

require __DIR__ . '/common.inc';

const SECONDS = 10;

/** Every twentieth request of a process has $rare_steps more, starting from request $first. */
function work(string $name, int $steps, int $rare_steps = 0, int $first = 0): string
{
    $more = $rare_steps ? "+ (benchseg_current()['index'] % 20 == $first ? $rare_steps : 0)" : '';
    $loop = 'for ($i = 0; $i < $steps; $i++) { $hash = md5($hash); }';
    return script("\$hash = ''; \$steps = $steps $more; $loop", $name);
}

/** @return array{string, float} the verdict, and half of the 95% interval in percent */
function with_benchseg_compare(string $a, string $b): array
{
    $entry = document(['compare', $a, $b, '--time', SECONDS])['metrics']['wall_ns'];
    return [$entry['verdict'], ($entry['ci_high'] - $entry['ci_low']) / 2];
}

/** hyperfine gives no verdict, so this applies benchseg's rule to Welch's interval for its means. */
function with_hyperfine(string $a, string $b): array
{
    $command = fn (string $script): string => php_cgi() . " -d opcache.file_update_protection=0 -T 20 $script";
    $start = hrtime(true);
    execute(explode(' ', $command($a)));
    $runs = max(2, (int) (SECONDS / 2 / ((hrtime(true) - $start) / 1e9)));
    execute(['hyperfine', '-N', '-r', "$runs", '--export-json', scratch('times'), $command($a), $command($b)]);

    [$first, $second] = json_decode(file_get_contents(scratch('times')), true)['results'];
    $change = 100 * ($second['mean'] / $first['mean'] - 1);
    $margin = 100 * 2 * sqrt(($first['stddev'] ** 2 + $second['stddev'] ** 2) / $runs) / $first['mean'];
    $differs = abs($change) > $margin && abs($change) >= 1;
    return [$differs ? ($change > 0 ? 'worse' : 'better') : 'neither', $margin];
}

$trials = (int) ($argv[1] ?? 20);
[$base, $slower] = [work('a.php', 20000), work('b.php', 20400)];
// A tenth more work in all. Two sides that both have it pay it in different requests.
[$rare, $rare_too] = [work('c.php', 20000, 40000, 19), work('d.php', 20000, 40000, 7)];
$tools = ['benchseg' => with_benchseg_compare(...), 'hyperfine' => with_hyperfine(...)];
$alarms = $finds = array_fill_keys(array_keys($tools), 0);
$margins = [];
$same = $rare_finds = $rare_alarms = 0;

for ($trial = 0; $trial < $trials; $trial++) {
    foreach ($tools as $name => $compare) {
        [$verdict, $margins[$name][]] = $compare($base, $base);
        $alarms[$name] += (int) in_array($verdict, ['better', 'worse']);
        $same += (int) ($verdict === 'same');
        [$verdict, $margins[$name][]] = $compare($base, $slower);
        $finds[$name] += (int) ($verdict === 'worse');
    }
    $rare_finds += (int) (with_benchseg_compare($base, $rare)[0] === 'worse');
    $rare_alarms += (int) in_array(with_benchseg_compare($rare, $rare_too)[0], ['better', 'worse']);
}
foreach (array_keys($tools) as $name) {
    $ours = $name === 'benchseg';
    figure("$name: false alarms against itself", "$alarms[$name] of $trials", $ours ? '1 of 20' : '');
    figure("$name: a planted 2% found", "$finds[$name] of $trials", $ours ? '18 of 20' : '');
    figure("$name: the median interval", sprintf('±%.2f%%', median($margins[$name])));
}
figure('benchseg: called the same as itself', "$same of $trials");
figure('benchseg: a cost in 1 of 20 requests of B found', "$rare_finds of $trials", '18 of 20');
figure('benchseg: false alarms with that cost on both sides', "$rare_alarms of $trials", '1 of 20');
