--TEST--
A profile has the same functions and calls
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('function item($i) { return md5("$i"); } for ($i = 0; $i < 5; $i++) { item($i); }');
echo both_ways(function (array $env) use ($page) {
    $profile = document(['profile', $page, '--runs', 1], $env);
    $lines = array_map(fn ($node) => "$node[2] x {$profile['functions'][$node[1]]['name']}\n", $profile['nodes']);
    sort($lines);
    return implode($lines);
});
?>
--EXPECT--
1 x main()
5 x item
5 x md5
