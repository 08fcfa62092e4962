--TEST--
The band of a threshold of 200% reaches down only to a third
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
benchseg(['compare', $work(5000), $work(100), '--counts', '--threshold', 200, '--runs', 10, '--html', $page = scratch('page.html')]);

preg_match('/(?<=the same: ).*?(?= for )/', look_at($page)['plots'][0]['caption'], $band);
echo $band[0], "\n";
?>
--EXPECT--
-66.7% to +200%
ok
