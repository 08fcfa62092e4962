--TEST--
The hooks are installed only as benchseg.tracing says
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('try { benchseg_profile_start(); echo "on"; } catch (Error $e) { echo $e->getMessage(); }
    benchseg_section("harmless")->end();
    echo extension_loaded("xhprof") ? " with xhprof" : "";');
$refusal = 'Cannot start a profile: tracing is off in this PHP process; start PHP with benchseg.tracing=1, in php.ini or with -d';
$answer = fn (string $php, array $settings, array $env = []) => execute([$php, ...with_benchseg($settings), '-q', $script], $env)->out;

check_same('on with xhprof', $answer(PHP_BINARY, []), 'on the command line');
check_same('on', $answer(PHP_BINARY, ['benchseg.xhprof' => 0]), 'without the stand-in');
check_same($refusal, $answer(PHP_BINARY, ['benchseg.tracing' => 0]), 'turned off');
check_same($refusal, $answer(php_cgi(), []), 'in a server');
check_same('on with xhprof', $answer(php_cgi(), ['benchseg.tracing' => 'On']), 'turned on');
if (!isset(benchseg_status()['unavailable']['dumps'])) {
    check_same($refusal, $answer(PHP_BINARY, [], DUMPS_ON), 'while dumping');
}
check_contains('benchseg.tracing must be auto, 0 or 1', cli(['benchseg.tracing' => 'always'], $script)->err, 'a wrong value');
?>
--EXPECT--
ok
