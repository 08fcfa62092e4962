--TEST--
A loop or a scan fails nothing because its table and its function were renamed
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('tags($db);', files: ['page.php' => page('tags($db);')
    . 'function tags($db) { ' . tag_loop(10) . query('SELECT id FROM tag WHERE name = 1') . ' }']);
foreach (['page.php', 'schema.sql', 'seed.php'] as $file) {
    $project->edit($file, 'tag', 'label');
}

echo reasons($project);
?>
--EXPECT--
exit 0, same
