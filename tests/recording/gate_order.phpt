--TEST--
It fails nothing that another test now comes first, and loads a class or fills a cache
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$words = '<?php array_map("md5", range(1, 20000));
    class Words { static $all; static function count() { return count(self::$all ??= array_map("md5", range(1, 20000))); } }';
$test = fn (string $name) => "function $name() { \$this->assertSame(20000, Words::count()); }\n";
$project = blog($test('testOne') . $test('testTwo'), ['src/Words.php' => $words]);

$project->write(['tests/BlogTest.php' => test_class($test('testTwo') . $test('testOne'))]);
echo verdict($project);
$project->write(['tests/BlogTest.php' => test_class($test('testTwo'))]);
echo verdict($project);
?>
--EXPECT--
exit 0
exit 0
  BlogTest::testOne: removed
