--TEST--
A query in a loop is blamed on the edit that lost the eager load, and not on one that only shares a word with it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('', files: ['page.php' => <<<'PHP'
    <?php
    function latest($db)
    {
        return [range(1, 10), $db->query('SELECT * FROM tag WHERE item_id IN (1, 2)')->fetchAll()];
    }
    function title() { echo 'All'; }
    function show($db, $id) { $db->query("SELECT * FROM tag WHERE item_id = $id LIMIT 1")->fetch(); }
    function page($db) { title(); [$ids, $tags] = latest($db); foreach ($ids as $id) { $tags || show($db, $id); } }
    PHP]);
$project->edit('page.php', "\$db->query('SELECT * FROM tag WHERE item_id IN (1, 2)')->fetchAll()", '[]');
$project->edit('page.php', "'All'", "'No limit'");

echo implode("\n", preg_grep('/since/', explode("\n", $project->transcript('check', '--against', 'main'))));
?>
--EXPECT--
  since page.php:4, `latest()`, which you edited: it no longer loads those rows together
