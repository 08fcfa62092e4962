<?php

// `run --callgrind` on MediaWiki, beside php-src's recipe: how long it takes, and how well it repeats.

require __DIR__ . '/common.inc';

function seconds_of(callable $work): float
{
    $start = hrtime(true);
    $work();
    return (hrtime(true) - $start) / 1e9;
}

$request = mediawiki()->request();
foreach (['off' => [], 'on' => ['--jit']] as $jit => $options) {
    $recipe = [php_cgi(), '-n', ...MediaWiki::extensions(), ...with_opcache((bool) $options), '-T', '50,50'];
    $recipe_seconds = seconds_of(fn () => callgrind($recipe, $request, ['--dump-instr=yes']));

    $results = array_map(fn (): array => document(
        ['run', $request['SCRIPT_FILENAME'], '--url', $request['REQUEST_URI'], '--callgrind', ...$options],
        ['MW_CONFIG_FILE' => $request['MW_CONFIG_FILE']]
    ), [1, 2]);
    $seconds = median(array_column($results, 'seconds'));
    [$first, $second] = array_map(fn (array $result): float => $result['summary']['instructions']['median'], $results);

    $times = sprintf('%.0f s / %.0f s', $seconds, $recipe_seconds);
    figure("JIT $jit: time against -T50,50, $times", sprintf('%.2f', $seconds / $recipe_seconds), '0.33');
    figure("JIT $jit: two results differ by", sprintf('%.3f%%', 100 * abs($second / $first - 1)), '0.05%');
}
