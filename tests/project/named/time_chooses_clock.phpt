--TEST--
run --scenario --time times a scenario that is otherwise counted
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$report = site_with_login()->transcript('run', '--scenario', 'admin', '--time', '0.1', '--processes', '1');
echo preg_match('/^index.php: [\d.]+ [µm]?s a request/mu', $report) ? "timed\n" : $report;
?>
--EXPECT--
timed
