--TEST--
Spaces in every path and a locale with decimal commas change nothing
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_programs('localedef');
skip_unless(!is_on_musl(), 'musl has no locale with decimal commas');
skip_unless(is_file('/usr/share/i18n/locales/de_DE'), "Debian's locales is not installed");
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$folder = scratch('my files');
foreach (['bin', 'modules', 'tmp', 'locales'] as $name) {
    mkdir("$folder/$name", recursive: true);
}
execute(['cp', project('bin/benchseg'), "$folder/bin"]);
execute(['cp', project('modules/benchseg.so'), "$folder/modules"]);
execute(['localedef', '-i', 'de_DE', '-f', 'UTF-8', "$folder/locales/de_DE.UTF-8"]);
$env = ['LOCPATH' => "$folder/locales", 'LC_ALL' => 'de_DE.UTF-8', 'TMPDIR' => "$folder/tmp"];
$env += ['PATH' => dirname(php_cgi()) . ':' . getenv('PATH')];
$german = 'setlocale(LC_ALL, ""); sprintf("%.1f", 0.5) === "0,5" || throw new Exception("no commas");';
$script = script("$german function work() { usleep(1500); } work();", 'my files/my script.php');
$run = fn (...$arguments) => execute(["$folder/bin/benchseg", ...array_map('strval', $arguments)], $env);

$outcome = $run('run', $script, '--timeout', '30.5', '--json', "$folder/a result.json", ...BRIEFLY);
check_matches('/my script.php: \d+\.\d+ m?s a request/', $outcome->out . $outcome->err, 'run');
check_matches('/\d\.\d+%/', $run('compare', "$folder/a result.json", $script, ...BRIEFLY)->out, 'compare');
check_matches('/work +1 +\d+\.\d/', $run('profile', $script)->out, 'profile');

$code = $german . 'benchseg_begin("a"); usleep(1500); benchseg_end(); echo benchseg_report(), benchseg_prometheus();
    benchseg_profile_start(); usleep(1500); $profile = benchseg_profile_stop(); echo $profile->report(), $profile->tree();';
$outcome = execute([PHP_BINARY, ...with_benchseg(['benchseg.log' => "$folder/a log"]), '-r', $code], $env);
check(preg_match('/\d\.\d/', $outcome->out) && !preg_match('/\d,\d/', $outcome->out), "the extension's texts", $outcome);
check_same(4, count(read_log("$folder/a log")), 'its log');
?>
--EXPECT--
ok
