--TEST--
A function's source shows the costs of the metric that is chosen, and has room at 1280 pixels
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/page.inc';

$file = script("function load() {\n" . str_repeat("    \$rows[] = str_repeat('<b>', \$n);\n", 40) . '}');
foreach (range(2, 41) as $line) {
    $stacks["main();load@$file:1;{line:$line}@$file:$line;str_repeat"] = [$line, 1024 * $line];
}
$seen = browse([
    'start' => ['open', page_of(profile_with(['allocations', 'allocated_bytes'], $stacks)), '#function=load'],
    'bytes' => ['select', 'Metric', 'allocated_bytes'],
    'closed' => ['button', 'Close'],
    'a line' => ['button', '$rows[] = str_repeat(\'<b>\', $n);'],
    'narrow' => ['width', 400],
    'built in' => ['address', '#function=str_repeat'],
]);
foreach (['start', 'bytes'] as $step) {
    echo $seen[$step]['lines'][1], "\n", $seen[$step]['panel'][2], "\n", $seen[$step]['panel'][5], "\n";
}
echo $seen['a line']['panel'][0], "\n", $seen['built in']['notes'][1], "\n";
var_dump($seen['start']['inView']['.source tr:has(td)'] >= 20, $seen['a line']['inView']['.source tr:has(td)'] >= 20);
echo 'at 400 pixels it scrolls sideways: ', json_encode($seen['narrow']['sideways']), "\n";
?>
--EXPECT--
$rows[] = str_repeat('<b>', $n); | 41 | 4.77% | 41
Self | Total | Line | Source
2 | 2 | 2 |     $rows[] = str_repeat('<b>', $n);
$rows[] = str_repeat('<b>', $n); | 41.00 KiB | 4.77% | 41.00 KiB
Self | Total | Line | Source
2.000 KiB | 2.000 KiB | 2 |     $rows[] = str_repeat('<b>', $n);
load
This is not PHP code, so it has no source.
bool(true)
bool(true)
at 400 pixels it scrolls sideways: false
ok
