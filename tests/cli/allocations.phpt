--TEST--
profile --allocations names what holds the memory, also in a script that runs out of it
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = fn (string ...$arguments) => benchseg(['profile', ...$arguments]);
$script = script('final class Kept { static $all = []; }
    function leaks($i) { Kept::$all[] = str_pad("$i", 1000); }
    function litters($i) { $one = new stdClass(); $one->self = $one; $one->text = str_pad("$i", 3000); }
    function peaks($n) { return count(range(1, $n)); }
    for ($i = 0; $i < 1000; $i++) { leaks($i); litters($i); }
    peaks(500000);');

$shown = $profile($script, '--allocations', '--json', $saved = scratch('held.json'))->out;
check_matches('/Held at the end: 1\.\d+ MiB\n\n.*\n +1\.\d+ MiB +9\d\.\d% +\S+:2 +main\(\) > leaks > str_pad\n/', $shown, 'the leak');
check_matches('/Another 3\.\d+ MiB was garbage/', $shown, 'garbage is no leak');
check_matches('/Held at the peak: .*\n\n.*\n +[78]\.\d+ MiB .* main\(\) > peaks > range\n/', $shown, 'the peak');
check_matches('/^  str_pad +2,000 +1\.\d+ MiB +1\.\d+ MiB +2,000 /m', $shown, 'the table');
check_same(strstr($shown, "\n\n"), strstr(report($saved), "\n\n"), 'saved, it is the same');
check_matches('/^Total: \d+ allocations\n/', report($saved, '--event', 'allocations'), '--event picks one');
check_matches('/main\(\) > leaks\n/', report($saved, '--only-own'), 'own code');
check_contains('leaks &#62; str_pad', report($saved, '--format', 'html'), 'the page');
check_contains('events: retained_bytes', report($saved, '--format', 'callgrind'), 'an export');

check_matches('/estimates, from one sample for every 16\.00 KiB.*> leaks > str_pad/s', $profile($script, '--allocations', '--sample')->out, 'sampled');
check_contains('Held at the end', $profile($script, '--event', 'retained_bytes')->out, '--event implies it');

$difference = $profile($script, '--memory', '--event', 'memory')->out;
check_contains('It cannot find a leak', $difference, 'a difference for each call is no answer');
check(!str_contains($difference, '%'), 'and has no shares', $difference);

$import = project('examples/memory/import.php');
$died = $profile($import, '--cli', '--allocations');
check_same(2, $died->status, 'a death is a failure');
check_matches('/died on memory_limit: Allowed .*\nIt was in main\(\) > make_buffer/', $died->out, 'how it ended');
check_matches('/Allocated by\n.* main\(\) > read_all > read_row > str_pad\n/', $died->out, 'who held the memory');
check_contains('profile with --allocations', $profile($import, '--cli')->out, 'the next step');
check_same(0, $profile($import, '--cli', '--accept-exit-code', '255')->status, 'unless it is meant to');
check_contains('died on max_execution_time', $profile(script('set_time_limit(1); for (;;);'), '--sample')->out, 'time');

$endless = script('ini_set("memory_limit", "8M"); function deeper($n) { return deeper($n + 1) + 1; } deeper(0);');
$shown = $profile($endless, '--allocations')->out;
check_matches('/Allocated by\n.* (9\d|100)\.\d% .* > deeper\n/', $shown, 'a recursion is one stack');
check((bool) preg_match('/^  deeper +[\d,]+ +([67]\.\d+) MiB .* (\S+) MiB$/m', $shown, $held), "the end lacks the error's backtrace", $shown);
check_between(0, 0.005, $held[2] - $held[1], 'so does the peak, though a long message takes a page');
foreach (['$i < 3000' => 'ends', 'true' => 'dies'] as $goes_on => $how) {
    $loop = script('ini_set("memory_limit", "8M"); function job() { static $all; $all[] = str_pad("", 1000); }
        register_shutdown_function(function () { for ($i = 0; ' . $goes_on . '; $i++) { job(); } });');
    check_matches('/Held at the end: .* MiB\n\n.*\n.* > job > str_pad\n/', $profile($loop, '--allocations')->out, "a loop in a shutdown function that $how");
}

check_refused('takes no --allocations', ['profile', $script, '--allocations', '--callgrind']);
?>
--EXPECT--
ok
