--TEST--
A function whose text is not on the page says why
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$evaluated = "/app/index.php(3) : eval()'d code";
$page = page_of(profile_of([
    "main();made@$evaluated:1;{line:2}@$evaluated:2" => [1, 5],
    'main();gone@/app/gone.php:1;{line:2}@/app/gone.php:2' => [1, 5],
]));
$seen = browse(['made' => ['open', $page, '#function=made'], 'gone' => ['address', '#function=gone']]);

echo $seen['made']['notes'][1], "\n", $seen['gone']['notes'][1], "\n";
?>
--EXPECT--
This code was given to eval(), so no file has its text.
The text of this file cannot be read here. --save-source keeps it in a saved profile.
ok
