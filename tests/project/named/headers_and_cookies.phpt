--TEST--
--header and --cookie add to those of a scenario, and replace those of the same name
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login(['header' => ['Accept-Language' => 'en'], 'cookie' => ['theme' => ', light']]);
foreach ([[], ['--header', 'accept-language: ${de}'], ['--cookie', 'theme=, dark']] as $options) {
    $project->benchseg(['profile', '--scenario', 'admin', '--save-output', 'shown', ...$options]);
    echo file_get_contents("$project->folder/shown/output.txt"), "\n";
}
?>
--EXPECT--
the page for jane in en, light
the page for jane in ${de}, light
the page for jane in en, dark
