--TEST--
A file of Go's own pprof library has the figures that its tool gives
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('go', 'gzip');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

file_put_contents(scratch('main.go'), 'package main
    import ("os"; "runtime"; "runtime/pprof")
    var kept [][]byte
    func small() { kept = append(kept, make([]byte, 1<<16)) }
    func large() { for i := 0; i < 3; i++ { kept = append(kept, make([]byte, 1<<20)); small() } }
    func main() { runtime.MemProfileRate = 1; large(); small(); runtime.GC(); pprof.WriteHeapProfile(os.Stdout) }');
$go = fn (string ...$arguments) => execute(['go', ...$arguments], ['HOME' => scratch(), 'GOCACHE' => sys_get_temp_dir() . '/benchseg-go-' . getmyuid()]);
$heap = saved($go('run', scratch('main.go'))->out);
$top = $go('tool', 'pprof', '-top', '-unit=B', '-nodefraction=0', $heap)->out;
$ours = costs($heap, '--event', 'inuse_space_bytes');

foreach (['main.large', 'main.small', 'main.main'] as $name) {
    check(preg_match("/(\d+)B? +\S+ +\S+ +(\d+)B +\S+ +$name\b/", $top, $theirs) === 1, "Go lists $name", $top);
    check_same("$theirs[1] $theirs[2]", $ours[$name], $name);
}
check_matches('/^Total: \d+ inuse_space_bytes /', report($heap), 'the last type is shown first');
check_matches('/main\.go:5 +main\.large/', report($heap, '--lines'), 'lines');

$plain = execute(['gzip', '-dc'], input: file_get_contents($heap))->out;
check_same(costs($heap), costs(saved($plain)), 'not compressed');
check_refused('cut short', ['report', saved(substr($plain, 0, -30))]);
?>
--EXPECT--
ok
