--TEST--
A scenario in a shared process gets nothing of the request before it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = <<<'PHP'
    <?php
    echo '[', implode(' ', [...$_GET, ...$_COOKIE, $_SERVER['HTTP_X_USER'] ?? '-', $_SERVER['PATH_INFO'] ?? '-']), ']';
    PHP;
$full = ['url' => '/index.php/path?q=query', 'header' => ['X-User: ann', 'Cookie: c=cookie']];
$project = Project::withPage(['scenarios' => [
    'full' => $full + ['expect_text' => '[query cookie ann /path]'],
    'bare' => ['url' => '/', 'expect_text' => '[- -]'],
    'other script' => ['script' => 'other.php', 'url' => '/other.php', 'expect_text' => 'other'],
]], ['index.php' => $page, 'other.php' => 'other']);

foreach ($project->document('check', '--against', 'main', '--jobs', '2')['scenarios'] as $name => $scenario) {
    echo "$name: ", json_encode([$scenario['passed'], ...$scenario['notes']]), "\n";
}
?>
--EXPECT--
full: [true]
bare: [true]
other script: [true]
