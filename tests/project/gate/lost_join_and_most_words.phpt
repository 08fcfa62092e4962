--TEST--
A query is paired with its former self even if most of its words have gone with a join
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$joined = 'SELECT i.id AS i_id, i.shelf AS i_shelf, t.id AS t_id, t.name AS t_name FROM item i JOIN tag t ON t.item_id = i.id';
$project = shop(query($joined));
$project->write(['page.php' => page(query('SELECT * FROM item') . tag_loop(10))]);

echo $project->document('check', '--against', 'main')['scenarios']['home']['reasons'][0]['edits'][0]['effect'];
?>
--EXPECT--
its query no longer joins tag
