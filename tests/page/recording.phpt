--TEST--
The page of a recording gives a query one time, and opens the fold that an address names
--EXTENSIONS--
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

$scripts = array_map(fn (): string => script('function posts() { (new PDO("sqlite::memory:"))->query("SELECT 1"); } posts();'), range(1, 3));
$command = implode('; ', array_map(fn (string $script): string => PHP_BINARY . " $script", $scripts));
benchseg(['record', '--html', $page = scratch('page.html'), '--', 'sh', '-c', $command], ALL_EXTENSIONS);
$seen = browse([
    'no address' => ['open', $page],
    'a link' => ['open', $page, '#2.view=bottom-up'],
    'typed' => ['address', '#3.search=posts'],
]);
unset($seen['faults']);
foreach ($seen as $step => $sight) {
    echo "$step: ", substr_count($sight['text'], "\nOperations\n"), ' open, ', substr_count($sight['text'], 'sql: SELECT'), " times for the query\n";
}
var_dump($seen['a link']['inView']['.flame'], $seen['typed']['inView']['.match']);
?>
--EXPECT--
no address: 0 open, 0 times for the query
a link: 1 open, 1 times for the query
typed: 2 open, 2 times for the query
int(1)
int(1)
ok
