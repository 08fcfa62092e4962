--TEST--
A script cannot redirect the log
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

mkdir(scratch('elsewhere'));
$script = script('chdir(__DIR__ . "/elsewhere"); ini_set("benchseg.log", "other"); pcntl_fork() && pcntl_wait($s);');
execute([PHP_BINARY, ...with_benchseg(['benchseg.log' => 'runs-%p.log']), $script], directory: scratch());
check_same(2, count(glob(scratch('runs-[0-9]*.log'))), 'logs where PHP started');
check_same([], glob(scratch('elsewhere/*')), 'logs elsewhere');
?>
--EXPECT--
ok
