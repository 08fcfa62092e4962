--TEST--
A sentence that starts with a ref leaves its case alone
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage(['accept_status' => 404]);
$project->edit('library.php', '// more', 'http_response_code(404);');

echo $project->queries('--against', 'main');
?>
--EXPECT--
exit 2
home: main answers with HTTP status 200 and the working tree with 404, so they do different work, and their costs cannot be compared.
