--TEST--
benchseg.report prints the table once, to standard error, with shutdown in it
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('echo "page";', 'page.php');
$outcome = execute([php_cgi(), ...with_benchseg(['benchseg.report' => 1]), '-q', '-T', '4', $script]);
check_same('pagepagepagepage', $outcome->out, 'the output');
check_same(1, substr_count($outcome->err, 'Calls'), 'tables');
foreach (['startup +1', 'request \S+page.php +4', 'shutdown +1'] as $row) {
    check_matches("/^$row /m", $outcome->err, 'the table');
}
check_same('', cli([], $script)->err, 'by default');
?>
--EXPECT--
ok
