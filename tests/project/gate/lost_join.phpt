--TEST--
A query in a loop is blamed on the edit that lost a join, and not on the code that sends it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('foreach (latest($db) as $item) { show($db, $item); }', files: ['page.php' => <<<'PHP'
    <?php
    function latest($db)
    {
        $sql = 'SELECT i.id, t.name FROM item i';
        $sql .= ' JOIN tag t ON t.item_id = i.id';
        return $db->query("$sql WHERE i.shelf = 1")->fetchAll();
    }
    function tag($db, $id) { return $db->query("SELECT name FROM tag WHERE item_id = $id")->fetchColumn(); }
    function show($db, $item) { echo '<li>', $item['name'] ?? tag($db, $item['id']); }
    function page($db) { foreach (latest($db) as $item) { show($db, $item); } }
    PHP]);
$project->edit('page.php', ', t.name', '')->edit('page.php', "    \$sql .= ' JOIN tag t ON t.item_id = i.id';\n", '');
$project->edit('page.php', '<li>', '<LI>');

echo $project->transcript('check', '--against', 'main');
?>
--EXPECT--
exit 1
1 of 1 scenario failed against main (HASH).

== home FAILED: a query in a loop (1 SQL query became 11)
  10 x `SELECT name FROM tag WHERE item_id = ?`
  from page.php:7, `tag()`
  since page.php:4, `latest()`, which you edited: its query no longer joins tag
Send one query for all of them, before the loop.
If it is meant to be so, accept it with `--accept home`, or with the commit trailer `Benchseg-Accept: home REASON`.

== All scenarios

  scenario  result  per request
  home      FAILED  a query in a loop (1 SQL query became 11)

For the details, add --limit 10 or --html FILE.
