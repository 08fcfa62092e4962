--TEST--
A new sleep, child process or HTTP call fails, however short it is
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';
require __DIR__ . '/../../support/operations.inc';

$server = start_web_server();

echo reasons_for('', 'usleep(1);');
echo reasons_for('', 'exec("true");');
echo reasons_for('', "file_get_contents('{$server->url('/ok')}');");
?>
--EXPECT--
exit 1, worse
  sleep: a sleep (there was none before); since page.php:4
exit 1, worse
  subprocess: a child process (there was none before); since page.php:4
exit 1, worse
  http-call: an HTTP call (there was none before); since page.php:4
