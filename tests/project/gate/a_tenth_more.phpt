--TEST--
A tenth more instructions fails, and a little less than that does not
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for('', 'work(800);', ['measure' => 'auto']);
echo reasons_for('', 'work(1300);', ['measure' => 'auto']);
?>
--EXPECT--
exit 0, worse
exit 1, worse
  cost: instructions; since page.php:4
