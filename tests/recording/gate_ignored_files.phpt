--TEST--
Each side gets what git ignores, but no cache, and the working tree stays as it is
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(
    'function testFiles() {
        $this->assertSame([true, false], [is_file("lib/helper.php"), is_file("var/cache/page.php")]);
        file_put_contents("lib/helper.php", "changed");
    }',
    ['.gitignore' => "/lib/\n/var/\n", 'lib/helper.php' => '', 'var/cache/page.php' => '']
);
$before = snapshot($project->folder);

echo verdict($project), changes_since($before, $project->folder), "\n";
?>
--EXPECT--
exit 0
unchanged
