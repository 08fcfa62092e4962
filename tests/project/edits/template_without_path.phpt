--TEST--
If a compiled template does not say where it is from, any template may have run
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$page = '<?php class __TwigTemplate_1 { function doDisplay() { echo "page"; } } (new __TwigTemplate_1())->doDisplay();';

echo edits(Project::withPage([], ['index.php' => $page, 'home.twig' => 'old'])->edit('home.twig', 'old', 'new'));
?>
--EXPECT--
template at home.twig:1: unknown
