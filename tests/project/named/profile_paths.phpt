--TEST--
The profile of a scenario names the project's files, and not those of its checkout
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login([], ['seed' => 'echo 30 >rows.txt']);
foreach ([['--timeline'], ['--lines', '--allocations', '--save-source']] as $options) {
    $profile = $project->document('profile', '--scenario', 'admin', ...$options);
    $text = json_encode($profile, JSON_UNESCAPED_SLASHES);
    preg_match_all('~/[\w/.-]+\.php~', $text, $paths);
    $paths = array_unique(str_replace($project->folder, 'PROJECT', preg_grep('~^/.*/~', $paths[0])));
    sort($paths);
    echo implode(' ', $paths), ', ', $profile['findings'][0]['rule'], "\n";
}
?>
--EXPECT--
PROJECT/index.php PROJECT/library.php, duplicate-query
PROJECT/index.php PROJECT/library.php, duplicate-query
