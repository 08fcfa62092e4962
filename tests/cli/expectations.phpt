--TEST--
A request has to answer as expected, and may be expected to fail
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$down = script('header("Status: 503 Down"); echo "back soon";');
check_refused('failed with HTTP status 503 (if it is meant to, give --accept-status 503)', ['run', $down, ...BRIEFLY]);
check_refused('HTTP status 503', ['run', $down, ...BRIEFLY, '--accept-status', '404,500-502']);
foreach (['503', '404, 500-504', '5xx'] as $list) {
    $outcome = benchseg(['run', $down, ...BRIEFLY, '--accept-status', $list, '--json', scratch('r.json')]);
    check($outcome->status === 0 && !str_contains($outcome->out, 'status'), "--accept-status $list", $outcome);
}
check_same(0, benchseg(['report', scratch('r.json')])->status, 'such a result opens again');
foreach (['', '5', '500-', '503-500', 'abc', '500,', '600', '50xx'] as $list) {
    check_refused('--accept-status takes numbers and ranges from 100 to 599', ['run', $down, '--accept-status', $list]);
}
check_refused('Uncaught Exception', ['run', script('throw new Exception();'), ...BRIEFLY, '--accept-status', 500]);

$linter = script('echo "3 faults"; exit(3);');
check_refused('exit code 3', ['run', '--cli', $linter, ...BRIEFLY, '--accept-exit-code', '1,2']);
foreach ([['run', '--cli', ...BRIEFLY], ['run', ...BRIEFLY], ['profile', '--cli']] as $command) {
    check_same(0, benchseg([...$command, $linter, '--accept-exit-code', '1-3'])->status, implode(' ', $command));
}
$fatal = ['--accept-exit-code', 255, '--accept-status', 500];
check_same(0, benchseg(['run', script('nothing();'), ...BRIEFLY, ...$fatal])->status, 'a fatal error that is meant');

$flaky = script('header("X-Note: Posts"); echo str_repeat(" ", 99999), benchseg_current()["index"] == 3 ? "Empty" : "Posts", " by Ann";');
check_same(0, benchseg(['run', $flaky, ...BRIEFLY, '--expect-text', 'by Ann'])->status, 'a text');
check_refused("request 4 lacks the expected text \"Posts\"\n  Its output:\n  Empty by Ann", ['run', $flaky, ...BRIEFLY, '--expect-text', 'by Ann', '--expect-text', 'Posts']);
check_refused('--expect-text is empty', ['run', $flaky, '--expect-text', '']);
?>
--EXPECT--
ok
