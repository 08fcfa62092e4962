--TEST--
A label that is too long keeps the end of its name
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$name = 'TheVeryLongNameOfAClassWithTwoWaysToDoTheSameThing';
$project = new Project(['b.php' => "<?php class $name { function benchFirst() {} function benchSecond() { getmypid(); } }"], null);
$project->benchseg(['bench', 'b.php', '--counts', '--runs', 3, '--html', $page = scratch('page.html')]);
$seen = look_at($page);

print_lines(str_replace($name, 'NAME', $seen['plots'][0]['labels']));
print_lines(preg_replace('/^The\w*…\w+SameThing/u', 'START…END', $seen['narrow']['plots'][0]['labels']));
?>
--EXPECT--
NAME::benchFirst
NAME::benchSecond
START…END::benchFirst
START…END::benchSecond
ok
