--TEST--
A report against a base does not speak of requests
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => '<?php function benchOne() { for ($i = 0; $i < 3; $i++) { getmypid(); } }'], null);
$project->edit('b.php', '< 3', '< 6');
$project->benchseg(['bench', 'b.php', '--counts', '--runs', 3, '--against', 'main', '--html', $page = scratch('page.html')]);
$text = strip_tags(preg_replace('~<(script|style)\b.*?</\1>~s', '', file_get_contents($page)));

echo implode("\n", preg_grep('/request|What changed/', explode("\n", $text)));
?>
--EXPECT--
What changed most, between the median samples
