--TEST--
Garbage collection and compiling are frames of their own
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

final class Node { public $self; public function __destruct() {} }
function innocent() { for ($i = 0; $i < 100000; $i++) { $node = new Node(); $node->self = $node; } }
function includes(string $file) { include $file; }
function evaluates() { eval(str_repeat('if (PHP_INT_SIZE === 3 && $a) { echo $a[1][2]; }', 20000)); }
$large = fn () => script(str_repeat('if ($a ?? false) { echo $a[1][2]; }', 20000));

$edges = traced('innocent')->edges();
check_between(1, 20, $edges['innocent==>gc()']['ct'] ?? 0, 'collections');
check_between(50000, 100000, $edges['gc()==>Node::__destruct']['ct'] ?? 0, 'destructors run beneath them');
check(isset(traced('evaluates')->edges()['evaluates==>load::eval()']), 'eval');

$file = $large();
$rows = rows_of(traced(fn () => includes($file)));
$compiling = current(preg_grep('/^load::/', array_keys($rows)));
check($rows[$compiling]['real'] > $rows['includes']['self_real'], "compiling, with OPcache's optimiser", $rows);

$file = $large();
benchseg_sample_start('wall', 50000);
innocent();
includes($file);
evaluates();
$folded = benchseg_profile_stop()->export('folded');
foreach (['innocent;gc\(\)', 'includes;load::[^; ]+\.php', 'evaluates;load::eval\(\)'] as $stack) {
    check_matches("/;$stack \\d+$/m", $folded, 'sampled');
}

xhprof_enable();
innocent();
evaluates();
check_same([], preg_grep('/gc\(\)|eval\(\)/', array_keys(xhprof_disable())), "XHProf's array has neither");
?>
--EXPECT--
ok
