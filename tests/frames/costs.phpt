--TEST--
Each PHP function gets its own instructions, and they add up to the request
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/frames.inc';
needs_counted_frames();
?>
--FILE--
<?php
require __DIR__ . '/../support/frames.inc';

$included = script(busy(4000), 'included.php');
$rows = counted_functions('
    function unit() { ' . busy(2000) . ' }
    function triple() { ' . busy(6000) . ' unit(); }
    function down($n) { ' . busy(2000) . ' $n && down($n - 1); }
    function hashes() { return md5(str_repeat("x", 100000 + getmypid() % 1)); }
    function yields() { for ($j = 0; $j < 3; $j++) { ' . busy(2000) . ' yield $j; } }
    function throws() { ' . busy(2000) . ' throw new Exception(); }
    function quits() { ' . busy(2000) . ' exit; }
    class Magic { function __call($name, $arguments) { ' . busy(2000) . ' } }
    $closure = function () { ' . busy(2000) . ' };
    triple(); unit(); down(4); echo hashes(); iterator_to_array(yields()); (new Magic())->a();
    array_map($closure, [1, 2]);
    try { throws(); } catch (Exception) {}
    include ' . var_export($included, true) . ';
    quits();');

$unit = $rows['unit']['self'] / 2;
$closure = "{closure:{$rows['unit']['file']}:10}";
$units = ['triple' => 3, 'down' => 5, 'yields' => 3, 'throws' => 1, 'quits' => 1, 'Magic::__call' => 1];
foreach ($units + [$closure => 2] as $name => $count) {
    check_near($count * $unit, $rows[$name]['self'], "the self cost of $name", PHP_DEBUG ? 0.1 : 0.06);
}
check($rows["{file:$included}"]['self'] > 2 * $unit, "a file's own code");
check_same([2, 5, 2], [$rows['unit']['calls'], $rows['down']['calls'], $rows['unit']['line']], 'calls and lines');
check_near(4 * $unit, $rows['triple']['inclusive'], 'the inclusive cost');
check_same($rows['down']['self'], $rows['down']['inclusive'], 'a recursion counts once');
check($rows['hashes']['self'] > 400000, 'built-in code counts for the function that called it');
check_same(array_sum(array_column($rows, 'self')), $rows['(outside PHP code)']['inclusive'], 'the whole request');
check_same(
    $rows['(outside PHP code)']['inclusive'] - $rows['(outside PHP code)']['self'],
    $rows['main()']['inclusive'],
    'the script'
);
?>
--EXPECT--
ok
