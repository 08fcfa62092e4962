--TEST--
With a threshold of 0, or --strict, any change that is worse fails
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo reasons_for('', 'work(50);');
echo reasons_for('', 'work(50);', ['threshold' => 0]);
echo reasons_for('', 'work(50);', [], '--strict');
?>
--EXPECT--
exit 0, worse
exit 1, worse
  cost: function_calls; since page.php:4
  cost: allocations; since page.php:4
exit 1, worse
  cost: function_calls; since page.php:4
  cost: allocations; since page.php:4
