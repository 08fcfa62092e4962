--TEST--
One cause that hits 200 tests is reported once, and another beside it
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(<<<'PHP'
    static function sizes() { return array_fill(0, 200, [6]); }
    /** @dataProvider sizes */ #[DataProvider('sizes')]
    function testList(int $size) { $this->fill($size); $this->assertCount($size, $this->blog->posts()); }
    function testMail() { $this->assertTrue((new Mail())->send()); }
    PHP, ['src/Mail.php' => "<?php\nclass Mail {\nfunction send() {\nreturn true;\n}\n}"]);

echo verdict($project->edit('src/Blog.php', '// more', A_LOOP)->edit('src/Mail.php', 'return', 'usleep(1); return'));
?>
--EXPECT--
exit 1
  a sleep (there was none before); since Mail::send; in BlogTest::testMail
  a query in a loop (13 SQL queries became 19); since Blog::posts; in 200 tests
