--TEST--
A new child process that the first look meets only once is measured for longer, and fails
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$page = fn (int $turn) => 'file_put_contents($file = __DIR__ . "/served" . getmypid(), ".", FILE_APPEND);
    usleep(20000); filesize($file) % 20 === ' . $turn . ' && exec("true");';

echo strtok(reasons_for($page(20), $page(15), ['runs' => null, 'warmup' => null]), ';');
?>
--EXPECT--
exit 1, worse
  subprocess: a child process (there was none before), in some requests
