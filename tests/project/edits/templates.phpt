--TEST--
A template has run if the file that it was compiled to has
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$page = <<<'PHP'
    <?php
    $view = __DIR__ . '/views/home.blade.php';
    $compiled = __DIR__ . '/' . md5($view) . '.php';
    is_file($compiled) || file_put_contents($compiled, file_get_contents($view) . "<?php /**PATH $view ENDPATH**/ ?>");
    require $compiled;
    PHP;
$project = Project::withPage([], ['index.php' => $page, 'views/home.blade.php' => "<h1>\nold", 'other.twig' => 'old']);

echo edits_without_costs($project->edit('views/home.blade.php', 'old', 'new')->edit('other.twig', 'old', 'new'));
?>
--EXPECT--
template at other.twig:1: not run
template at views/home.blade.php:2: run
