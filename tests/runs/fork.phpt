--TEST--
A forked child measures itself from the fork, under its own pid
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('require ' . var_export(project('tests/support/all.inc'), true) . ';
    benchseg_begin("before");
    benchseg_begin("across");
    $kept = str_repeat("x", 8 << 20);
    spin_ms(200);
    if ($child = pcntl_fork()) {
        pcntl_waitpid($child, $status);
        echo getmypid(), " $child";
    } else {
        spin_ms(10);
        exit(7);
    }');
[$parent_pid, $child_pid] = explode(' ', cli(['benchseg.log' => scratch('%p.log')], $script)->out);
[$parent, $child] = [read_log(scratch("$parent_pid.log")), read_log(scratch("$child_pid.log"))];

check_same(['startup', 'before', 'across', $script, 'shutdown'], array_column($parent, 'label'), 'the parent');
check_same(['across', $script, 'shutdown'], array_column($child, 'label'), 'the child');
check_same(array_fill(0, 3, (int) $child_pid), array_column($child, 'pid'), "the child's pid");
check_same([0, 0, 0], array_column($child, 'index'), "the child's indexes");
check_same([0, 7], [$parent[3]['exit_code'], $child[1]['exit_code']], 'exit codes');
check_between(199e6, 300e6, $parent[3]['cpu_ns'], "the parent's CPU time");
foreach ([$child[0], $child[1]] as $run) {
    check_between(9e6, 60e6, $run['cpu_ns'], "the child's CPU time");
    check_between(-(1 << 20), 1 << 20, $run['memory_bytes'], "the child's memory");
    check_between(0, INF, min($run['user_ns'], $run['sys_ns'], $run['page_faults']), "the child's counts");
}
?>
--EXPECT--
ok
