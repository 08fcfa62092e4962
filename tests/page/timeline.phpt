--TEST--
The timeline has the calls of a request in their order, with its queries
--EXTENSIONS--
benchseg
pdo
pdo_sqlite
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script(<<<'PHP'
    function second() { usleep(2000); }
    function first() { usleep(1000); (new PDO('sqlite::memory:'))->query('SELECT 1'); }
    first(); second(); first();
    PHP);
benchseg(['profile', $script, ...loading('pdo', 'pdo_sqlite'), '-n', 2, '--html', scratch('page.html')], NO_EXTENSIONS);
$seen = browse([
    'start' => ['open', scratch('page.html')],
    'timeline' => ['button', 'Timeline'],
    'query' => ['search', 'sql: '],
    'found' => ['keys', 'Enter'],
    'whole' => ['button', 'Zoom out'],
    'stretch' => ['drag', 0.2, 0.6],
    'reloaded' => ['reload'],
    'own' => ['select', 'Grouping', 'own'],
]);
$calls = fn (string $step): array => array_values(preg_grep('/^(first|second|usleep)$/', array_map(fn ($frame) => strtok($frame, ' '), $seen[$step]['frames'])));

check_same(['first', 'second', 'first', 'usleep', 'usleep', 'usleep'], $calls('timeline'), 'the order');
check_contains('the slowest of 2 runs', $seen['timeline']['legend'], 'which request it is');
check(count($seen['query']['matches']) >= 2, 'both queries are drawn, however short', $seen['query']);
check_matches('/^sql: SELECT \?: began at [\d.]+ ms · took /', $seen['found']['details'], 'a query');
check_matches('/stretch=\d+-\d+/', $seen['stretch']['address'], 'a stretch of time');
check($seen['stretch']['frames'] !== $seen['whole']['frames'], 'it is zoomed in');
check_same($seen['stretch']['frames'], $seen['reloaded']['frames'], 'after a reload');
check_same(['first', 'second', 'first'], $calls('own'), 'own code alone');
?>
--EXPECT--
ok
