--TEST--
Neither setUp(), a factory nor the test's own body counts
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$factory = '<?php class PostFactory { static function make(Blog $blog) { $blog->add(1); $blog->add(2); } }';
$recording = record(blog(<<<'PHP'
    function testAlone() { $this->assertCount(0, $this->blog->posts()); }
    function testWithFixtures() {
        require_once 'database/factories/PostFactory.php';
        PostFactory::make($this->blog);
        (new PDO('sqlite::memory:'))->query('SELECT 1');
        usleep(array_sum(array_map('abs', range(1, 100))));
        $this->assertCount(2, $this->blog->posts());
    }
    PHP, ['database/factories/PostFactory.php' => $factory]));

echo costs($recording);
foreach ($recording['tests'] as $test) {
    echo $test['summary']['function_calls']['median'], " calls\n";
}
?>
--EXPECT--
BlogTest::testAlone: passed, 1 queries
BlogTest::testWithFixtures: passed, 1 queries
3 calls
3 calls
