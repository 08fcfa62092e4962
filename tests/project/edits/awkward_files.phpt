--TEST--
Any name is read whatever git is set to print, and what is binary or ignored is left out
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = Project::withPage([], ['.gitignore' => 'ignored', '.gitattributes' => '* diff=odd', 'a "é".ini' => "a\nb\n"]);
foreach (['diff.noprefix=true', 'color.ui=always', 'diff.external=false', 'diff.odd.textconv=false'] as $setting) {
    $project->git('config', ...explode('=', $setting));
}
$project->write(['a "é".ini' => "a\nsecret\n", "new\tone" => 'x', 'ignored' => 'x', 'image' => "\0\1"]);
$before = snapshot($project->folder);

echo edits($project), changes_since($before, $project->folder);
?>
--EXPECT--
file at a "é".ini:2: unknown
file at new	one:1: unknown
unchanged
