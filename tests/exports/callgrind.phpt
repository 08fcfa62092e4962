--TEST--
callgrind_annotate reads the export
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_programs('callgrind_annotate');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = rich_profile();
$outcome = execute(['callgrind_annotate', '--auto=no', '--threshold=100', saved($profile->export('callgrind'))]);

check_same('', $outcome->err, 'its complaints');
check_matches('/^' . number_format(total_ns($profile)) . ' .*PROGRAM TOTALS/m', $outcome->out, 'the total');
check_matches('/^ *' . number_format(rows_of($profile)['usleep']['self_real'] * 1e6) . ' .*:usleep/m', $outcome->out, 'a function');
?>
--EXPECT--
ok
