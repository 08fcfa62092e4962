--TEST--
An annotation has the path from the repository's top, and is escaped for the runner
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(["100%: a\n::warning::b"]);
$project->git('stash');
mkdir("$project->folder/shop, new");
$project->git('mv', 'benchseg.json', 'index.php', 'library.php', 'shop, new');
$project->commit('Move the project');
$project->git('stash', 'pop');
echo strtok(annotations($project, ['--against', 'HEAD'], 'shop, new'), "\n");
?>
--EXPECT--
::error file=shop%2C new/library.php,line=5,title=benchseg (100%25%3A a\x0a%3A%3Awarning%3A%3Ab)::100%25: a\x0a::warning::b: a query in a loop (2 SQL queries became 22)
