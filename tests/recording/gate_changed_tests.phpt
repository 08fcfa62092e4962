--TEST--
A new, removed, edited, skipped or failing test fails nothing by its cost
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$tests = fn (string ...$names) => implode(array_map(fn ($name) => listing("test$name", 0), $names));
$project = blog($tests('Kept', 'Removed', 'Edited', 'Skipped', 'Failing'))->edit('src/Blog.php', '// more', A_LOOP);
$project->commit('Have a loop');
$project->write(['tests/BlogTest.php' => test_class(
    listing('testNew', 50) . "\n\n" . listing('testEdited', 50) . $tests('Kept')
    . 'function testSkipped() { $this->fill(50); $this->blog->posts(); $this->markTestSkipped(); }
       function testFailing() { $this->fill(50); $this->assertCount(0, $this->blog->posts()); }'
)]);

echo verdict($project);
echo implode(preg_grep('/now fail/', explode("\n", $project->benchseg(['check', '--against', 'main'])->out)));
?>
--EXPECT--
exit 0
  BlogTest::testNew: new
  BlogTest::testEdited: edited
  BlogTest::testSkipped: skipped
  BlogTest::testFailing: failing
  BlogTest::testRemoved: removed
tests: These work in the base and now fail, so their costs were not compared: BlogTest::testFailing.
