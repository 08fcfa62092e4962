--TEST--
Each test is recorded by its name and data set, with what became of it
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$recording = record(blog(listing('testList', 2) . <<<'PHP'
    static function sizes() { return [[1], 'many' => [6]]; }
    /** @dataProvider sizes */ #[DataProvider('sizes')]
    function testSizes(int $size) { $this->fill($size); $this->assertTrue(true); }
    function testFails() { $this->fill(1); $this->fail(); }
    function testThrows() { throw new RuntimeException(); }
    function testExpects() { $this->expectException(TypeError::class); $this->blog->nameOf([]); }
    function testSkips() { $this->markTestSkipped(); }
    PHP));

echo "$recording[format]\n", costs($recording);
?>
--EXPECT--
benchseg-recording
BlogTest::testExpects: passed, 0 queries
BlogTest::testFails: failed, 2 queries
BlogTest::testList: passed, 5 queries
BlogTest::testSizes with data set "many": passed, 12 queries
BlogTest::testSizes with data set #0: passed, 2 queries
BlogTest::testSkips: skipped, 0 queries
BlogTest::testThrows: failed, 0 queries
