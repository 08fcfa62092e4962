--TEST--
A test's own loop fails if what was loaded for all rows is now loaded for each
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$eager = '$GLOBALS["names"] = $this->db->query("SELECT id, name FROM author")->fetchAll(PDO::FETCH_KEY_PAIR);';
$project = blog(
    'function testNames() {
        $this->fill(6);
        foreach ($this->blog->posts() as $post) { $this->assertNotEmpty($this->blog->nameOf($post["author"])); }
    }',
    ['src/Blog.php' => strtr(BLOG, ['// more' => $eager, 'return $this->db' => 'return $GLOBALS["names"][$id] ?? $this->db'])]
);

echo verdict($project->edit('src/Blog.php', $eager, ''));
?>
--EXPECT--
exit 1
  a query in a loop (14 SQL queries became 19); since Blog::posts; in BlogTest::testNames
