<?php

// How long counting takes, beside php-src's recipe and Valgrind by itself, and how well a count repeats.

require __DIR__ . '/common.inc';

function seconds_of(callable $work): float
{
    $start = hrtime(true);
    $work();
    return (hrtime(true) - $start) / 1e9;
}

function time_against(string $what, float $ours, float $theirs, string $target): void
{
    figure(sprintf('%s, %.0f s / %.0f s', $what, $ours, $theirs), sprintf('%.2f', $ours / $theirs), $target);
}

/** The mean difference between two of the results. */
function spread_of(array $results): string
{
    $differences = [];
    foreach ($results as $i => $one) {
        foreach (array_slice($results, 0, $i) as $other) {
            $ratio = $one['summary']['instructions']['median'] / $other['summary']['instructions']['median'];
            $differences[] = 100 * abs($ratio - 1);
        }
    }
    return sprintf('%.3f%%', array_sum($differences) / count($differences));
}

$wiki = mediawiki();
$page = $wiki->request()['SCRIPT_FILENAME'];
$count = fn (string ...$options): array => main_page($wiki, 'run', $page, '--callgrind', ...$options);
$recipe = [php_cgi(), '-n', ...MediaWiki::extensions(), ...with_opcache(), '-T', '50,50'];

$results = [$count()];
$recipe_seconds = seconds_of(fn () => callgrind($recipe, $wiki->request(), ['--dump-instr=yes']));
$results[] = $count();
$compare_seconds = seconds_of(fn () => main_page($wiki, 'compare', $page, $page, '--callgrind'));
$results[] = $count();
$run_seconds = median(array_column($results, 'seconds'));
time_against('run, against -T50,50', $run_seconds, $recipe_seconds, '0.18');
time_against('compare, against run', $compare_seconds, $run_seconds, '1.2');

$tiny = [script('echo 1;'), script('echo 2;')];
$rounds = array_map(fn (): array => [
    seconds_of(fn () => document(['compare', ...$tiny, '--callgrind', '--frames'])),
    seconds_of(fn () => callgrind([php_cgi(), $tiny[0]])),
], range(1, 3));
[$ours, $theirs] = [median(array_column($rounds, 0)), median(array_column($rounds, 1))];
time_against('compare --frames of a tiny script, against Valgrind', $ours, $theirs, '2.5');

figure('two results differ by', spread_of($results));
figure('the same with the JIT', spread_of(array_map(fn (): array => $count('--jit'), range(1, 3))), '0.03%');
