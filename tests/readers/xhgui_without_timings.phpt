--TEST--
XHGui's documents without timings are left out with a warning
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$good = '{"meta": {"url": "/"}, "profile": {"main()": {"ct": 1, "wt": 900}}}';
$untimed = '{"meta": {"url": "/"}, "profile": {"main()": {"other": 2}}}';
$empty = '{"meta": {"url": "/"}, "profile": []}';
$missing = '{"meta": {"url": "/"}}';
foreach (["[$good, $empty, $good]", "$missing\n$untimed\n$good\n", "[$empty, $untimed]"] as $export) {
    $outcome = benchseg(['report', '-'], input: $export);
    echo rtrim("exit $outcome->status, $outcome->err" . strtok($outcome->out, "\n")), "\n";
}
?>
--EXPECT--
exit 0, benchseg: warning: standard input: left out 1 of its 3 runs for having no time for main(), the first being run 2
Total: 1800000 wall_ns (1.800 ms)
exit 0, benchseg: warning: standard input: left out 2 of its 3 runs for having no time for main(), the first being run 1
Total: 900000 wall_ns (900.0 µs)
exit 2, benchseg: standard input: no run has a time for main()
