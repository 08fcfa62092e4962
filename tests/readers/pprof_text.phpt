--TEST--
pprof's text formats are refused, and not read as perf's
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

foreach (['heap profile: 3: 3072 [9: 9216] @ heap/1', 'goroutine profile: total 2'] as $header) {
    $outcome = benchseg(['report', '-'], input: "$header\n2: 2048 [6: 6144] @ 0x401000 0x402000\n");
    echo "exit $outcome->status, $outcome->err";
}
?>
--EXPECT--
exit 2, benchseg: standard input is in one of pprof's text formats; try "go tool pprof -proto PROGRAM FILE | benchseg report -"
exit 2, benchseg: standard input is in one of pprof's text formats; try "go tool pprof -proto PROGRAM FILE | benchseg report -"
