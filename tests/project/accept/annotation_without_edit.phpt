--TEST--
With no edit to suspect, the code that pays is marked, unless git ignores its file
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$page = '<?php require __DIR__ . "/" . $_GET["in"] . "/library.php";
    render(new PDO("sqlite::memory:"), getenv("BENCHSEG_SIDE") === "a" ? 1 : 30);';
$project = Project::withPage([
    'measure' => 'counts', 'threshold' => ['function_calls' => 10000], 'copy' => 'ignored',
    'scenarios' => ['tracked' => ['url' => '/?in=.'], 'ignored' => ['url' => '/?in=ignored']],
], ['index.php' => $page, 'ignored/library.php' => LIBRARY, '.gitignore' => 'ignored']);

echo preg_replace('/::\w+: .*(\n .*)*/', '', annotations($project, ['--against', 'main']));
?>
--EXPECTF--
::error file=library.php,line=%d,title=benchseg (tracked)
::error title=benchseg (ignored)
