--TEST--
A loop whose length varies does not fail by the luck of one request
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$loop = fn (string $lengths) => 'file_put_contents($file = __DIR__ . "/served" . getmypid(), ".", FILE_APPEND);'
    . str_replace('<= 0', "<= [$lengths][filesize(\$file) % 5]", tag_loop(0));

echo strtok(reasons_for($loop('6, 6, 6, 30, 30'), $loop('0, 12, 20, 22, 24')), ','), "\n";
?>
--EXPECT--
exit 0
