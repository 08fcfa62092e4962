--TEST--
The methods for before and after a class leave files to its benchmarks, but no static state
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['FileBench.php' => '<?php
    /** @BeforeClassMethods("make")
      * @AfterClassMethods("remove")
      * @Revs(2) */
    class FileBench {
        static $isMade = false;
        static function make() { self::$isMade = fopen("made", "x") ?: throw new Exception("twice"); }
        static function remove() { unlink("made"); }
        function benchFile() { is_file("made") && getmypid(); }
        function benchStatic() { self::$isMade && getmypid(); }
    }'], null);
count_calls($project, 'FileBench.php');
var_dump(is_file("$project->folder/made"));
?>
--EXPECT--
exit 0
FileBench::benchFile: 2 calls, 2 repeats
FileBench::benchStatic: 0 calls, 2 repeats
bool(false)
