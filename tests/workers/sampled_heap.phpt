--TEST--
Sampling a job by bytes sees what it frees, and costs no more when the worker holds much
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', 'it needs the allocator of PHP');
skip_unless(!PHP_DEBUG, 'a debug build takes more instructions');
needs_command();
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

mkdir($folder = scratch('profiles'));
$settings = ['benchseg.profile' => 'sample', 'benchseg.profile_event' => 'allocated_bytes', 'benchseg.profile_period' => 512,
    'benchseg.profile_dir' => $folder];

cli($settings, script('function text($bytes) { return str_repeat("x", $bytes); }
    function before() { return text(40000); } function kept() { return text(40000); } function dropped() { text(40000); }
    $before = before(); benchseg_begin("job"); $kept = kept(); dropped(); $before = null; benchseg_end();'));
foreach (['the job' => ['--segments'], 'the worker' => []] as $whose => $options) {
    $held = preg_grep('/;text;/', sorted_lines(report($folder, '--event', 'retained_bytes', '--format', 'folded', ...$options)));
    check_same(['kept;text;str_repeat 40960'], array_values(preg_replace('/.*main\(\);/', '', $held)), "what $whose holds");
}

$worker = script('for ($i = 0; $i < 5000; $i++) { $held[] = str_pad("$i", 1000); }
    for ($i = 0; $i < $argv[1]; $i++) { benchseg_begin("job"); benchseg_end(); }');
$php = [PHP_BINARY, ...with_benchseg($settings + ['benchseg.profile_slower_than_ms' => 600000])];
$instructions = fn (string $jobs) => callgrind([...$php, $worker, $jobs])['OUT']['totals'];
check_between(1000, 50000, ($instructions('510') - $instructions('10')) / 500, 'instructions for a job');
?>
--EXPECT--
ok
