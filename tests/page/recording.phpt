--TEST--
The page of a recording lists a script's queries once, says what its times are, and opens the fold that an address names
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
    echo "$step: ", substr_count($sight['text'], "\nOperations\n"), ' open, with ', count($sight['operations']), " further rows of queries\n";
}
var_dump($seen['a link']['inView']['.flame'], $seen['typed']['inView']['.match']);
echo implode(preg_grep('/tracing/', explode("\n", $seen['a link']['text']))), "\n";
?>
--EXPECT--
no address: 0 open, with 0 further rows of queries
a link: 1 open, with 0 further rows of queries
typed: 2 open, with 0 further rows of queries
int(1)
int(1)
The times below leave out what tracing added, and those above include it. Below, preparing a query and fetching its rows are calls of their own; above, they are a part of the query.
ok
