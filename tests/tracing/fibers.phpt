--TEST--
A fiber has its own stack, and no time while it is suspended
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function nap($ms) { usleep($ms * 1000); }
function job() { nap(10); Fiber::suspend(); nap(10); }
function starter() { $fiber = new Fiber('job'); $fiber->start(); return $fiber; }
function resumer($fiber) { $fiber->resume(); }
function scene() { $fiber = starter(); nap(200); resumer($fiber); }

$profile = traced('scene');
$rows = rows_of($profile);
check_calls('>scene:1 scene>starter:1 starter>job:1 job>nap:2 scene>nap:1 scene>resumer:1', $profile, 'one fiber');
$in_job = $rows['main()']['real'] - 200;
check_between(20, $in_job, $rows['job']['real'], 'its time');
check_between($rows['job']['real'] - 1e-5, $rows['job']['real'] + 1e-5, $rows['job']['max_real'], 'its one call');
check_between($rows['job']['real'], $in_job, $rows['starter']['real'], 'the call that started it');
check_between(0, $rows['resumer']['max_real'] - 10, $rows['resumer']['real'], 'the call that resumed it');

function inner() { try { Fiber::suspend(); } finally { leaf(); } }
function outer() { $GLOBALS['inner'] = new Fiber('inner'); $GLOBALS['inner']->start(); Fiber::suspend(); leaf(); }
function nest() { $outer = new Fiber('outer'); $outer->start(); $GLOBALS['inner'] = null; $outer->resume(); leaf(); }
check_calls('>nest:1 nest>outer:1 outer>inner:1 inner>leaf:1 outer>leaf:1 nest>leaf:1', traced('nest'), 'nested, and destroyed');

$older = new Fiber(function () { Fiber::suspend(); leaf(); });
$older->start();
check_calls('>resumer:1 >leaf:1', traced(fn () => resumer($older), options: ['exclude' => '{closure*']), 'started before the profile');

$starting = new Fiber(function () { benchseg_profile_start(BENCHSEG_NO_BUILTINS); inner(); });
$starting->start();
leaf();
$suspended = benchseg_profile_snapshot();
$starting->resume();
$ended = benchseg_profile_stop();
check_calls('>inner:1 >leaf:1', $suspended, 'a profile started in a fiber');
check_calls('>inner:1 >leaf:1 inner>leaf:1', $ended, 'after it');
?>
--EXPECT--
ok
