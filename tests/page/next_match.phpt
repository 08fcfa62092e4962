--TEST--
"Next match" is enabled only while there is a frame to go to
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$seen = browse([
    'no search' => ['open', page_of(profile_of(['main();a;twice' => [1, 4], 'main();b;twice' => [1, 6], 'main();free' => [1, 0]]))],
    'a function without a frame' => ['search', 'free'],
    'two frames' => ['search', 'twice'],
    'at the first of them' => ['button', 'Next match'],
    'one frame' => ['search', 'b'],
    'at that frame' => ['button', 'Next match'],
]);
unset($seen['faults']);
foreach ($seen as $step => $sight) {
    echo "$step: ", in_array('Next match', $sight['disabled']) ? 'disabled' : 'enabled', "\n";
}
?>
--EXPECT--
no search: disabled
a function without a frame: disabled
two frames: enabled
at the first of them: enabled
one frame: enabled
at that frame: disabled
ok
