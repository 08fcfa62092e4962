--TEST--
A square fails if it would matter at ten times the size, though it costs little now
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$settings = ['sizes' => [10, 20, 40], 'scenarios' => ['home' => ['url' => '/?n=${BENCHSEG_SIZE}']]];
$loop = 'for ($i = 0; $i < $_GET["n"]; $i++) { %s }';

echo reasons_for(sprintf($loop, 'md5($i);'), sprintf($loop, 'for ($j = 0; $j < $i; $j++) { md5($j); }'), $settings);
echo reasons_for(sprintf($loop, 'md5($i);'), sprintf($loop, 'md5($i); sha1($i);'), $settings);
?>
--EXPECT--
exit 1, worse
  growth: a cost that grows (it grows with the square of the size, in its calls of md5: 46, 191 and 781 function calls at sizes 10, 20 and 40); since page.php:4
exit 0, worse
