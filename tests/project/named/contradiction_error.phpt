--TEST--
--scenario is refused beside another script or request, or an output that would replace its input
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login();
foreach ([['index.php'], ['--', '-v'], ['--url', '/'], ['--document-root', '.'], ['--json', 'benchseg.json']] as $more) {
    echo $project->transcript('run', '--scenario', 'admin', ...$more);
}
?>
--EXPECT--
exit 2
benchseg: a scenario has its own script and arguments, so --scenario cannot be combined with "index.php"
exit 2
benchseg: a scenario has its own script and arguments, so --scenario cannot be combined with "-v"
exit 2
benchseg: a scenario has its own request, so --scenario cannot be combined with --url; give it the key "url" in benchseg.json
exit 2
benchseg: a scenario has its own request, so --scenario cannot be combined with --document-root; give it the key "document_root" in benchseg.json
exit 2
benchseg: benchseg.json is named twice; each input and output needs a file of its own
