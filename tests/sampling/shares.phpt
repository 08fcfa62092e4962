--TEST--
Each function gets its share, on every clock, however short it is
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

// The leaves have no loop and no call, so PHP never answers an interrupt inside them.
$body = fn (int $steps) => str_repeat('$x = ($x * 31 + 7) % 1009; ', $steps);
eval('function one($x) { ' . $body(150) . ' } class Heavy { function three($x) { ' . $body(450) . ' } }');
function work(float $seconds) {
    $heavy = new Heavy();
    for ($end = microtime(true) + $seconds; microtime(true) < $end;) { one(1); $heavy->three(1); }
}

foreach (['wall' => 'real', 'cpu' => 'cpu'] as $event => $key) {
    benchseg_sample_start($event, 200000);
    work(1);
    $profile = benchseg_profile_stop();
    $rows = rows_of($profile);
    check_between(5, 45, $rows['one']["%$key"], "$event: the light function");
    check_between(45, 95, $rows['Heavy::three']["%$key"], "$event: the heavy method");
    check_same([null, null, null], [$rows['work']['calls'], $rows['work']['min_real'], $rows['work'][$key === 'cpu' ? 'real' : 'cpu']], 'what is not known');
    check_matches('/^main\(\);work;Heavy::three \d+00000$/m', $profile->export('folded'), 'folded stacks');
}
?>
--EXPECT--
ok
