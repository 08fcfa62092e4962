--TEST--
A large cost that the first look meets only once is measured for longer, and fails
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$page = fn (int $rounds) => 'file_put_contents($file = __DIR__ . "/served" . getmypid(), ".", FILE_APPEND);
    usleep(20000); work(filesize($file) % 20 === 15 ? ' . $rounds . ' : 0);';

echo strtok(reasons_for($page(0), $page(100000), ['runs' => null, 'warmup' => null]), ';');
?>
--EXPECT--
exit 1, worse
  cost: function_calls
