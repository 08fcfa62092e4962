--TEST--
Each function gets its share, on every clock, however short it is
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/shares.inc';

// The leaves have no loop and no call, so PHP never answers an interrupt inside them.
$body = fn (int $steps) => str_repeat('$x = ($x * 31 + 7) % 1009; ', $steps);
eval('function one($x) { ' . $body(150) . ' } class Heavy { function three($x) { ' . $body(450) . ' } }');
function work(float $seconds) {
    $heavy = new Heavy();
    for ($end = microtime(true) + $seconds; microtime(true) < $end;) { one(1); $heavy->three(1); }
}

foreach (['wall' => 'real', 'cpu' => 'cpu'] as $event => $key) {
    check_shares(function () use ($event, $key, &$profile) {
        benchseg_sample_start($event, 200000);
        work(1);
        $profile = benchseg_profile_stop();
        // The loop has a share too, which depends on the build and is at most 15%.
        $shares = array_column($profile->functions(), "%$key", 'name') + ['one' => 0, 'Heavy::three' => 0];
        $leaves = max($shares['one'] + $shares['Heavy::three'], 85);
        return [['one' => 25, 'Heavy::three' => 75], array_map(fn ($share) => 100 * $share / $leaves, $shares), 3];
    }, $event);
    $rows = rows_of($profile);
    check_same([null, null, null], [$rows['work']['calls'], $rows['work']['min_real'], $rows['work'][$key === 'cpu' ? 'real' : 'cpu']], 'what is not known');
    check_matches('/^main\(\);check_shares;[^;]+;work;Heavy::three \d+00000$/m', $profile->export('folded'), 'folded stacks');
}
?>
--EXPECT--
ok
