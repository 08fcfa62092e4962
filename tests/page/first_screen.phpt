--TEST--
The graph of a profile of the heap begins on the first screen, however many stacks hold memory
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/page.inc';

$deep = implode(';', array_map(fn (int $i): string => "Application::level$i", range(1, 40)));
foreach (range(1, 60) as $i) {
    $stacks["main();$deep;f$i"] = [1000, 2000, 9000];
}
$profile = profile_with(['retained_bytes', 'held_at_peak_bytes', 'allocated_bytes'], $stacks);
$seen = browse(['start' => ['open', page_of($profile)]])['start'];

preg_match_all('/^(Held at the \w+|Functions,)/m', $seen['text'], $parts);
echo implode(' / ', $parts[0]), "\ngraphs in view: {$seen['inView']['.flame']}\n";
?>
--EXPECT--
Held at the end / Functions, / Held at the peak
graphs in view: 1
ok
