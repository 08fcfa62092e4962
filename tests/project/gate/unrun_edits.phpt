--TEST--
The report names the edited code that no scenario ran, but not tests
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('', files: ['export.php' => '<?php function export($db) { echo 1; }', 'tests/ExportTest.php' => '<?php echo 1;']);
$project->edit('export.php', '1', '2')->edit('tests/ExportTest.php', '1', '2')->write(['page.php' => page('$unused = 1;')]);

echo $project->transcript('check', '--against', 'main');
?>
--EXPECT--
exit 0
1 scenario passed against main (HASH).

  scenario  result  per request
  home      passed  same: function calls 10,003

No scenario ran 1 of the 2 pieces of edited code, so this says nothing about it:
  export.php:1, `export()`
