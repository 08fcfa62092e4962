--TEST--
A template that Twig compiled without its path is found in Symfony's folder of templates
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$compiled = 'var/cache/prod/twig/' . md5('') . '.php';
$project = Project::withPage([], [
    'index.php' => "<?php require '$compiled'; (new __TwigTemplate_1())->doDisplay();",
    $compiled => '<?php class __TwigTemplate_1 {
        function doDisplay() { echo "page"; }
        function getSourceContext() { return Source::createWithLazyPath("", "home.twig", $this->getSourcePath(...)); }
    }',
    'templates/home.twig' => 'old',
    'templates/help.twig' => 'old',
]);

echo edits_without_costs($project->edit('templates/home.twig', 'old', 'new')->edit('templates/help.twig', 'old', 'new'));
?>
--EXPECT--
template at templates/help.twig:1: not run
template at templates/home.twig:1: run
