--TEST--
A trailer takes a glob, or a name with spaces
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(['blog', 'blog post', 'my page', 'admin-users']);
$project->commit("Load more\n\nBenchseg-Accept: blog post it has tags\nbenchseg-accept: 'my page': so it is\n"
    . 'Benchseg-Accept: admin-* they list more');
echo acceptance($project);
?>
--EXPECT--
exit 1
blog: not accepted
blog post: commit HASH: it has tags
my page: commit HASH: so it is
admin-users: commit HASH: they list more
