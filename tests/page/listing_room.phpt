--TEST--
Own code keeps its source on a page that has no room for all, and what is left out says so
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$body = str_repeat('    $text = "' . str_repeat('x', 380) . "\";\n", 38);
$library = script(str_repeat("function f() {\n$body}\n", 900), 'library.php');
$own = script("function cheap() {\n    return 1;\n}", 'own.php');
$functions = [['name' => 'main()']];
$nodes = [[null, 0, null, null, null, 0]];
$add = function (int $parent, string $name, string $file, int $line, int $cost = 0) use (&$functions, &$nodes): int {
    $functions[] = compact('name', 'file', 'line');
    return array_push($nodes, [$parent, count($nodes), null, null, null, $cost]) - 1;
};
$add($add(0, 'cheap', $own, 1), '{line:2}', $own, 2, 1);
for ($i = 0; $i < 900; $i++) {
    $function = $add(0, "f$i", $library, 40 * $i + 1);
    foreach (range(40 * $i + 9, 40 * $i + 36, 9) as $line) {
        $add($function, "{line:$line}", $library, $line, 1000 - $i);
    }
}
$files = [['path' => $library, 'package' => 'lib/all', 'own' => false], ['path' => $own, 'package' => '', 'own' => true]];
$profile = ['format' => 'benchseg-profile', 'version' => 1, 'metrics' => ['allocations'], 'sources' => compact('files')];
$page = page_of(saved(json_encode($profile + compact('functions', 'nodes'))));
$seen = browse(['own code' => ['open', $page, '#function=cheap'], 'left out' => ['address', '#function=f899']]);

echo $seen['own code']['panel'][4], "\n", $seen['left out']['notes'][1], "\n";
var_dump(filesize($page) < 1e7);
?>
--EXPECT--
1 | 1 | 2 |     return 1;
The page has no room for the source of this function. "benchseg report --function" shows it.
bool(true)
ok
