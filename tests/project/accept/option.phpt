--TEST--
--accept lets the scenarios that it names pass, and no other
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(['home', 'admin-users', 'admin-posts']);
echo acceptance($project, '--accept', 'admin-*');
echo acceptance($project, '--accept', 'admin-*', '--accept', 'home', '--accepted-by', 'the release manager');
?>
--EXPECT--
exit 1
home: not accepted
admin-users: --accept
admin-posts: --accept
exit 0
home: the release manager
admin-users: the release manager
admin-posts: the release manager
