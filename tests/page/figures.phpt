--TEST--
One thing has one figure everywhere on the page, in each metric, view and grouping
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$time = profile_of([
    'main();App\Page::show@/app/src/Page.php:7' => [1, 1000],
    'main();App\Page::show@/app/src/Page.php:7;ord' => [5, 500],
    'main();App\Page::show@/app/src/Page.php:7;Lib\Db::record@/app/vendor/db/Db.php' => [2, 2500],
    'main();App\Page::show@/app/src/Page.php:7;Lib\Db::record@/app/vendor/db/Db.php;sql: SELECT ?' => [4, 4000],
    'main();ord' => [3, 2000],
], 'wall_ns', ['sources' => ['files' => [['path' => '/app/vendor/db/Db.php', 'package' => 'lib/db', 'own' => false]]]]);
$memory = profile_of(['main();load;fread' => [1, 3072], 'main();load' => [1, -2048], 'main();fclose' => [1, -24]], 'memory_bytes');

$seen = browse([
    'start' => ['open', $page = page_of($time)],
    'row' => ['button', 'ord'],
    'caller' => ['button', 'App\Page::show'],
    'file' => ['search', 'vendor/db'],
    'again' => ['open', $page],
    'calls' => ['select', 'Metric', 'function_calls'],
    'time' => ['select', 'Metric', 'wall_ns'],
    'packages' => ['select', 'Grouping', 'package'],
    'own' => ['select', 'Grouping', 'own'],
    'query' => ['button', 'sql: SELECT ?'],
    'narrow' => ['width', 400],
    'wide' => ['width', 1280],
    'bottom-up' => ['open', page_of($time, '--bottom-up')],
    'leaf' => ['frame', 'ord'],
    'its caller' => ['frame', 'App\Page::show'],
    'function' => ['open', page_of($time, '--function', 'record')],
    'options' => ['open', page_of($time, '--by', 'class', '--sort', 'total', '--limit', 1)],
    'memory' => ['open', page_of($memory)],
    'freed' => ['search', 'load'],
    'its frame' => ['frame', 'load'],
    'graph' => ['open', page_of(project('tests/samples/callgrind.out'))],
]);

check_same(['wall_ns function_calls', 'symbol own class namespace package file'], $seen['start']['choices'], 'the menus');
check_contains('ord | 8 | 2.500 µs | 25.00% | 2.500 µs | 25.00%', implode("\n", $seen['start']['rows']), 'a row');
check_same(['ord', 'ord'], $seen['row']['matches'], 'a row marks its own function, and not "record"');
check_same('1 function: total 2.500 µs, 25.00% of the total', $seen['row']['status'], 'with the figure of the row');
check_same([
    'ord', 'total 2.500 µs (25.00%) · self 2.500 µs (25.00%) · 8 calls',
    'Callers | Calls | Total | Share', 'main() | 3 | 2.000 µs | 80.00%', 'App\Page::show | 5 | 500 ns | 20.00%',
], $seen['row']['panel'], 'its callers');
check_same(['Callees | Calls | Total | Share', 'Lib\Db::record | 2 | 6.500 µs | 81.25%', 'ord | 5 | 500 ns | 6.25%'], array_slice($seen['caller']['panel'], 4), 'callees');
check_same(['Lib\Db::record'], $seen['file']['matches'], 'a search for a file');
check_same('sql: SELECT ? | 4 | 1.000 µs | 4.000 µs | 40.00% | App\Page::show', $seen['start']['operations'][1], 'a query');

check_same('ord | 8 | 8 | 72.73% | 8 | 72.73%', $seen['calls']['rows'][1], 'calls as a metric');
check_same('lib/db | 6.500 µs | 65.00% | 6.500 µs | 65.00%', $seen['packages']['rows'][1], 'by package');
check_same(['main() 100', 'App\Page::show 80'], $seen['own']['frames'], 'own code');
check_same('#function=sql:+SELECT+?', $seen['query']['address'], 'choosing a query');
check_same([false, false], [$seen['narrow']['sideways'], $seen['wide']['sideways']], 'scrolling sideways');

check_same($seen['start']['rows'], $seen['bottom-up']['rows'], 'the table beside the bottom-up view');
check_contains('callers below', $seen['bottom-up']['legend'], 'its legend');
check_same(['ord 100', 'main() 80', 'App\Page::show 20', 'main() 20'], $seen['leaf']['frames'], 'callers as frames');
check_same('ord: self 2.500 µs (25.00%)', $seen['leaf']['details'], 'a self cost');
check_contains('500 ns (5.00%) of the self cost of ord came through', $seen['its caller']['details'], 'a part of it');
check_same('App\Page::show | 2 | 6.500 µs | 100.00%', $seen['function']['panel'][3], '--function');
check_same(['(no class) | 2.000 µs | 20.00% | 10.00 µs | 100.00%'], array_slice($seen['options']['rows'], 1), 'options');

check_contains('load | 1 | -2.000 KiB | 1.000 KiB', implode("\n", $seen['memory']['rows']), 'memory that was freed');
check_same('1 function: total 1.000 KiB', $seen['freed']['status'], 'in a search');
check_matches('/^load: total 1.000 KiB · self -2.000 KiB/', $seen['its frame']['details'], 'in a frame');
check_contains('Widths leave out', $seen['memory']['legend'], 'the widths');
check_matches('/^benchseg\n+[^\n]*\n+Warning: memory_bytes/i', $seen['memory']['text'], 'a warning comes first');

check_same([], $seen['graph']['frames'], 'frames of a Callgrind file');
?>
--EXPECT--
ok
