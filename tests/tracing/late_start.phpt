--TEST--
A trace sees the functions that ran before it started, whatever became of them meanwhile
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

class Base { public function inherited() { return usleep(0); } }
class Child extends Base {}
function numbers() { while (true) { yield usleep(0); } }
function starts_inside(callable $work) { $work(); benchseg_profile_start(); $work(); }

$short_lived = fn () => (eval('return fn () => usleep(0);'))();
$bound = fn () => usleep(0);
$numbers = numbers();
$builtin = usleep(...);
$work = function () use ($short_lived, $bound, $numbers, $builtin) {
    (new Child())->inherited();
    $bound->call(new Child());
    $bound->bindTo(new Base(), Base::class)();
    $short_lived();
    $numbers->next();
    $builtin(0);
};
for ($round = 0; $round < 2; $round++) {
    starts_inside($work);
    $rows = rows_of(benchseg_profile_stop());
    $calls = array_map(fn ($name) => $rows[$name]['calls'] ?? 0, ['usleep', 'Base::inherited', 'starts_inside']);
    check_same([6, 1, 0], $calls, "trace $round");
    check_same(0, $rows['numbers']['calls'], 'a generator that only goes on has a frame, but no call');
}
?>
--EXPECT--
ok
