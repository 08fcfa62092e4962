--TEST--
A loop that the base has too fails nothing, even if it was reworded or moved
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$moved = 'function tags($db) { ' . tag_loop(10, 'id, name') . ' } tags($db);';

echo 'reworded: ', reasons_for(tag_loop(10), tag_loop(10, 'id, name'));
echo 'moved and reworded: ', reasons_for(tag_loop(10), $moved);
echo 'one more turn makes it a finding: ', reasons_for(tag_loop(4), tag_loop(5));
?>
--EXPECT--
reworded: exit 0, same
moved and reworded: exit 0, same
one more turn makes it a finding: exit 0, worse
