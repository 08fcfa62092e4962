--TEST--
A profile starts and stops at any depth, and again
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function begin() { benchseg_profile_start(BENCHSEG_NO_BUILTINS); leaf(); }
function begin_deeper() { begin(); leaf(); }
function end_deeper() { leaf(); return benchseg_profile_stop(); }
function down($n) { return $n ? down($n - 1) : benchseg_profile_stop(); }

leaf();
begin_deeper();
$first = end_deeper();
check_calls('>leaf:2 >end_deeper:1 end_deeper>leaf:1', $first, 'across frames');
check_same([null, null], [benchseg_profile_stop(), benchseg_profile_snapshot()], 'nothing is running');
check_calls('', traced('leaf', options: ['exclude' => 'leaf']), 'a second profile, with other options');
check_calls('>leaf:1', traced('leaf'), 'a third');
check_calls('>leaf:2 >end_deeper:1 end_deeper>leaf:1', $first, 'the first stays as it was');

benchseg_profile_start();
$deep = down(100000);
$row = rows_of($deep)['down'];
check_same([100001, $row['real']], [$row['calls'], $row['max_real']], 'recursion is counted once');
check(isset($deep->edges()['down@99999==>down@100000']), 'the deepest edge');
$tree = $deep->tree(0);
check_same([100001, true], [substr_count($tree, "down\n"), strlen($tree) < 30e6], 'the rows of its tree, and their size');
check_consistent($deep->merge($deep));

function open_call() { leaf(); return benchseg_profile_snapshot(); }
benchseg_profile_start(BENCHSEG_NO_BUILTINS);
$early = open_call();
open_call();
$late = benchseg_profile_stop();
check_calls('>open_call:1 open_call>leaf:1', $early, 'a snapshot');
check_calls('>open_call:2 open_call>leaf:2', $late, 'the profile after it');
?>
--EXPECT--
ok
