--TEST--
The settings that "php" fixes for the command line are not forced on a page, nor recorded for it
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo ob_get_level(), " ", json_encode(defined("STDIN"));');
$ini = "output_buffering=4096\nauto_prepend_file=" . script('echo "prepended ";');
echo response_both_ways($page, [], $ini);
echo document(['run', $page, ...BRIEFLY], surroundings(false, $ini))['environment']['settings']['output_buffering'];
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

prepended 1 false
4096
