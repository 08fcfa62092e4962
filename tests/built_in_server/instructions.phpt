--TEST--
Instructions differ only by a little of the SAPI's own, in the first request too
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('for ($i = 0; $i < 100000; $i++) { $sum = $i * 2; }');
[$cgi, $server] = array_map(
    fn ($hasCgi) => document(['run', $page, '--instructions', '--runs', 3], surroundings($hasCgi)),
    [true, false]
);
foreach (['first', 'steady'] as $phase) {
    $more = $server['phases'][$phase]['instructions']['median'] - $cgi['phases'][$phase]['instructions']['median'];
    echo "$phase: ", abs($more) < 50000 ? 'within 50,000' : $more, "\n";
}
?>
--EXPECT--
first: within 50,000
steady: within 50,000
