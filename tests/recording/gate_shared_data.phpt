--TEST--
A loop over the rows that an earlier test left fails, but more such rows do not
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(
    'static Blog $shared;
     function testAdd() { $this->fill(6); $this->assertNotNull(self::$shared = $this->blog); }
     function testList() { $this->assertIsArray((self::$shared ?? $this->blog)->posts()); }'
);

echo verdict($project->edit('src/Blog.php', '// more', A_LOOP));
$project->commit('Have a loop');
$more = 'function testMore() { $this->assertIsArray(array_map(self::$shared->add(...), range(7, 30))); }';
$project->edit('tests/BlogTest.php', 'function testList', "$more\nfunction testList");
echo verdict($project);
?>
--EXPECT--
exit 1
  a query in a loop (1 SQL query became 7); since Blog::posts; in BlogTest::testList
exit 0
  BlogTest::testMore: new
