--TEST--
A test may not write to the working tree's database
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$folder = scratch('blog');
make_sqlite("$folder.sqlite", 3);
$project = blog("function testWrites() { (new PDO('sqlite:$folder.sqlite'))->exec('DELETE FROM t'); \$this->assertTrue(true); }");
$before = md5_file("$folder.sqlite");

echo str_replace(scratch(), 'SCRATCH', verdict($project));
var_dump(md5_file("$folder.sqlite") === $before);
?>
--EXPECT--
exit 2
a PHP of the command was stopped before it opened the database SCRATCH/blog.sqlite, which is outside its checkout.
bool(true)
