--TEST--
Counters work without root, and never read 0 for what is forbidden
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_event('page-faults');
needs_programs('setpriv');
skip_unless(trim(execute(['id', '-u'])->out) === '0', 'the other tests already run without root');
skip_unless(execute(['setpriv', '--reuid=65534', 'sh', '-c', '"$0" -n -v', PHP_BINARY])->status === 0, 'only root can run this PHP');
skip_unless(trim(file_get_contents('/proc/sys/kernel/perf_event_paranoid')) === '2', 'perf_event_paranoid is not 2');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

copy(project('modules/benchseg.so'), scratch('benchseg.so'));
$script = script('strlen(str_repeat("x", 1 << 20)); echo json_encode([benchseg_current()["counters"], benchseg_status()]);');
$outcome = execute(['setpriv', '--reuid=65534', PHP_BINARY, '-n',
    ...defines(['extension' => scratch('benchseg.so'), 'benchseg.events' => 'page-faults,cpu-migrations']), $script]);
[$counters, $status] = json_decode($outcome->out, true);
check_between(1, INF, $counters['page-faults'], 'faults');
check_same(null, $counters['cpu-migrations'], 'migrations');
check_same(['page-faults' => 'user space only', 'cpu-migrations' => 'unavailable'], $status['events'], 'the status');
check_contains('perf_event_paranoid', $status['unavailable']['counters.cpu-migrations'], 'what to change');
?>
--EXPECT--
ok
