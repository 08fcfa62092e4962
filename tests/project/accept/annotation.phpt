--TEST--
One annotation marks a place for all the scenarios that it fails, and is a notice once they are accepted
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(['home', 'search'], ['threshold' => ['function_calls' => 1000]]);
echo annotations($project, ['--against', 'main', '--accept', 'home']);
echo annotations($project, ['--against', 'main', '--accept', '*']);
?>
--EXPECT--
::error file=library.php,line=5,title=benchseg (home%2C search)::home: a query in a loop (2 SQL queries became 22); accepted by --accept
    search: a query in a loop (2 SQL queries became 22)
    SELECT ? AS n
    Send one query for all of them, before the loop.
::notice file=library.php,line=5,title=benchseg (home%2C search)::home: a query in a loop (2 SQL queries became 22); accepted by --accept
    search: a query in a loop (2 SQL queries became 22); accepted by --accept
    SELECT ? AS n
