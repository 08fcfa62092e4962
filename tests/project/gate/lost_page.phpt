--TEST--
A page that shrinks to an error is never green, although its status is 200
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

function check_with(string $output, array $settings = []): string
{
    $project = Project::withPage($settings + ['measure' => 'counts'], ['index.php' => '<?php echo str_repeat("post ", 4096);']);
    return $project->edit('index.php', 'str_repeat("post ", 4096)', $output)->queries('--against', 'main');
}

echo check_with('"An error has occurred."');
echo check_with('substr(implode(array_map("strrev", range("a", "z"))), 0, 22)');
echo check_with('str_repeat("post ", 500)');
echo check_with('"post"', ['expect_text' => 'post']);
?>
--EXPECT--
exit 2
home: the page has 20.00 KiB in main and only 22 B in the working tree, so it may show an error. If both are right, give the scenario an "expect_text" that both have.
exit 2
home: the page has 20.00 KiB in main and only 22 B in the working tree, so it may show an error. If both are right, give the scenario an "expect_text" that both have.
exit 0
home: 0 -> 0 queries
exit 0
home: 0 -> 0 queries
