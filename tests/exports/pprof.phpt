--TEST--
go tool pprof reads the export, plain and compressed
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('go');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = rich_profile();
report(saved($profile->export('json')), '-o', scratch('profile.pb.gz'));

foreach ([saved($profile->export('pprof')), scratch('profile.pb.gz')] as $file) {
    $top = fn (string ...$options) => execute(['go', 'tool', 'pprof', '-top', '-nodefraction=0', ...$options, $file], ['HOME' => scratch()])->out;
    check_contains('of ' . total_ns($profile) . 'ns total', $top('-unit=ns'), 'the total');
    check_matches('/^ +' . count(AWKWARD_NAMES) . ' .* usleep$/m', $top('-sample_index=calls'), 'calls');
    check_contains('section.' . AWKWARD_NAMES[0], $top(), 'a name');
}
?>
--EXPECT--
ok
