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

$name = 'benchTheVeryLongNameOfOneWayToDoWhatTheOtherDoesAsWell';
$project = new Project(['b.php' => "<?php function {$name}First() {} function {$name}Second() { getmypid(); }"], null);
$project->benchseg(['bench', 'b.php', '--counts', '--runs', 3, '--html', $page = scratch('page.html')]);
$seen = look_at($page);

print_lines(str_replace($name, 'NAME', $seen['plots'][0]['labels']));
print_lines(preg_replace('/^bench\w*…\w+AsWell/u', 'START…END', $seen['narrow']['plots'][0]['labels']));
?>
--EXPECT--
NAMEFirst
NAMESecond
START…ENDFirst
START…ENDSecond
ok
