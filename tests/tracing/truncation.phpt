--TEST--
Past the cap, stacks end in a visible frame and the totals hold
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function left($n) { if ($n) { left($n - 1); right($n - 1); } }
function right($n) { if ($n) { left($n - 1); right($n - 1); } }
function tail() { usleep(20000); }
function both() { left(20); tail(); }

$profile = traced('both');
$rows = rows_of($profile);
check_consistent($profile);
check_same(['(truncated)', 'both', 'left', 'main()', 'right'], array_keys((ksort($rows) ? $rows : [])), 'the functions');
$tail = $profile->edges()['both==>(truncated)'];
check_same(1, $tail['ct'], 'the last call, which was folded');
check_between(20000, ($rows['both']['real'] - $rows['left']['max_real']) * 1e3 + 1, $tail['wt'], 'its time');
check_same(1000000 - 2, $rows['left']['calls'] + $rows['right']['calls'], 'the calls that have a node');
?>
--EXPECT--
ok
