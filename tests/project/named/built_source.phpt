--TEST--
profile --lines shows the source of a file that only the checkout has, and saves it only if asked
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = Project::withPage(
    ['setup' => 'echo \'<?php $text = str_repeat("x", 1 << 20 | rand(0, 1));\' >built.php'],
    ['index.php' => '<?php require "built.php";']
);
$profile = $project->document('profile', '--scenario', 'home', '--lines', '--allocations');
preg_match('/\$text = .*/', $profile['report'], $line);
echo $line[0], "\n";
var_dump(isset($profile['sources']['texts']));
?>
--EXPECT--
$text = str_repeat("x", 1 << 20 | rand(0, 1));
bool(false)
