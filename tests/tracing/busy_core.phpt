--TEST--
Waiting for a core that another process has is not counted as CPU time
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_programs('taskset');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$on_one_core = ['taskset', '-c', first_core(), PHP_BINARY];
$script = script('require ' . var_export(project('tests/support/profiles.inc'), true) . ';
    function slow() { return md5($GLOBALS["text"]); }
    function work() { for ($i = 0; $i < 2000; $i++) { slow(); } }
    $text = str_repeat("x", 50000);
    $used = cpu_ms_of(function () use (&$profile) { $profile = traced("work", BENCHSEG_CPU | BENCHSEG_NO_BUILTINS); });
    echo json_encode([rows_of($profile)["main()"]["cpu"] / $used, rows_of($profile)["slow"]["cpu"] / $used]);');

$rival = start([...$on_one_core, '-n', '-d', 'max_execution_time=60', '-r', 'for (;;);'], [], []);
$outcome = execute([...$on_one_core, ...with_benchseg(), $script]);
proc_terminate($rival);
proc_close($rival);

[$whole, $slow] = json_decode($outcome->out);
check_between(0.9, 1.1, $whole, "the whole, over the kernel's account");
check_between(0.85, 1.1, $slow, 'the function that did the work');
?>
--EXPECT--
ok
