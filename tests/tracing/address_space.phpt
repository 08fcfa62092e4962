--TEST--
A trace takes address space as its tree grows, and keeps its open frames meanwhile
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(is_readable('/proc/self/status'), 'there is no /proc');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function left($n) { if ($n) { left($n - 1); right($n - 1); } }
function right($n) { if ($n) { left($n - 1); right($n - 1); } }
function leaf() {}
function waiting() { Fiber::suspend(); leaf(); }
function grow() {
    $fiber = new Fiber('waiting');
    $fiber->start();
    $section = benchseg_section('open');
    left(18);
    $section->end();
    $fiber->resume();
    leaf();
}

$before = process_mib('VmSize');
benchseg_profile_start(BENCHSEG_CPU);
leaf();
check_between(0, 16, process_mib('VmSize') - $before, 'MiB of address space for a small tree');
benchseg_profile_stop();

foreach ([0, BENCHSEG_CPU] as $flags) {
    $profile = traced('grow', $flags | BENCHSEG_NO_BUILTINS);
    $calls = array_column($profile->functions(), 'calls', 'name');
    ksort($calls);
    check_consistent($profile);
    check_same(
        ['grow' => 1, 'leaf' => 2, 'left' => 2 ** 18, 'main()' => 1, 'right' => 2 ** 18 - 1, 'section.open' => 1, 'waiting' => 1],
        $calls,
        'the calls of a tree that has moved twice'
    );
    check_same(1, $profile->edges()['waiting==>leaf']['ct'], 'a fiber that was suspended meanwhile');
}
?>
--EXPECT--
ok
