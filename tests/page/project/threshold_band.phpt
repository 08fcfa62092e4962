--TEST--
A threshold stays visible beside a change that is thousands of times as large
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$work = fn (int $calls) => script("for (\$i = 0; \$i < $calls; \$i++) { getmypid(); }");
benchseg(['compare', $work(100), $work(5000), '--counts', '--runs', 10, '--html', $page = scratch('page.html')]);
$seen = look_at($page);

var_dump(min([...$seen['plots'][0]['bands'], ...$seen['narrow']['plots'][0]['bands']]) >= 8);
var_dump(in_array('logarithmic scale', $seen['plots'][0]['texts'], true));
?>
--EXPECT--
bool(true)
bool(true)
ok
