--TEST--
Exceptions, generators, exit() and fatal errors leave the stack right
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function thrower() { throw $GLOBALS['error']; }
function through() { try { array_map('thrower', [1]); } finally { leaf(); } }
function catcher() { try { through(); } catch (Exception) { leaf(); } }
$error = new Exception();
check_calls('>catcher:1 catcher>through:1 through>array_map:1 array_map>thrower:1 through>leaf:1 catcher>leaf:1', traced('catcher', 0), 'an exception');

function numbers() { try { yield 1; leaf(); yield 2; } finally { leaf(); } }
function failing() { yield 1; thrower(); }
function consumer() {
    foreach (numbers() as $number) { leaf(); }
    try { foreach (failing() as $number) {} } catch (Exception) {}
    leaf();
}
check_calls('>consumer:1 consumer>numbers:1 numbers>leaf:2 consumer>failing:1 failing>thrower:1 consumer>leaf:3', traced('consumer'), 'generators');

$broken = script('class Twice { function a() {} function a() {} }', 'broken.php');
$endings = ['exit(0)', 'undefined()', 'str_repeat("x", 1 << 40)', "require '$broken'", '(new Fiber(fn () => str_repeat("x", 1 << 40)))->start()'];
foreach ($endings as $ending) {
    $outcome = cli(['display_errors' => 0], script("function inner() { $ending; } function outer() { \$s = benchseg_section('s'); inner(); }
        function last() { echo json_encode(benchseg_profile_stop()->edges()); }
        register_shutdown_function('last');
        benchseg_profile_start(BENCHSEG_NO_BUILTINS, ['exclude' => ['{closure*', 'load::*']]);
        outer();"));
    $edges = json_decode($outcome->out, true);
    check_same([1, 1], [$edges['section.s==>inner']['ct'], $edges['main()==>last']['ct'] ?? $edges['section.s==>last']['ct']], $ending);
}
check_same([0, 'end'], array_slice((array) array_values((array) cli([], script('benchseg_profile_start(); $s = benchseg_section("s");
    $f = new Fiber(function () { $s = benchseg_section("t"); Fiber::suspend(); }); $f->start(); echo "end";'))), 0, 2), 'a profile left running');
?>
--EXPECT--
ok
