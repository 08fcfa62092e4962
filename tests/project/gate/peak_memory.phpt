--TEST--
A tenth more memory at the peak fails
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for('echo strlen(str_repeat("x", time() ? 4000000 : 0));', 'echo strlen(str_repeat("x", time() ? 4200000 : 0));');
echo reasons_for('echo strlen(str_repeat("x", time() ? 4000000 : 0));', 'echo strlen(str_repeat("x", time() ? 4600000 : 0));');
?>
--EXPECT--
exit 0, worse
exit 1, worse
  cost: peak_memory_bytes; since page.php:4
