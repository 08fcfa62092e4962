--TEST--
Wrong usage is named before anything is measured
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('touch(__DIR__ . "/ran");');
file_put_contents(scratch('other.so'), 'not a library');
$mistakes = [
    'Usage: benchseg' => [],
    '"walk" is not a command' => ['walk'],
    'run takes a PHP script' => ['run'],
    'cannot read the script missing.php: No such file' => ['run', 'missing.php'],
    'is not a file' => ['run', scratch()],
    '--check is not an option of "benchseg run"' => ['run', $script, '--check'],
    '--runs must be a whole number from 1 to 100000, not "0"' => ['run', $script, '-n', '0'],
    '--warmup must be auto or a whole number' => ['run', $script, '--warmup', '1.5'],
    '--time must be a number' => ['run', $script, '--time', 'nan'],
    'cannot find the PHP program ./nothing' => ['run', $script, '--php', './nothing'],
    'did not run a PHP script' => ['run', $script, '--php', 'true'],
    'other.so' => ['run', $script, '--extension', scratch('other.so')],
    'a header is NAME: VALUE' => ['run', $script, '--header', 'X=1'],
    '--url takes' => ['run', $script, '--url', 'ftp://x/y'],
    'are for pages' => ['run', $script, '--cli', '--url', '/'],
    'needs --callgrind' => ['run', $script, '--profile-dir', scratch('profiles')],
    'cannot write ' . scratch('no/r.json') => ['run', $script, '--json', scratch('no/r.json')],
    "$script is named twice" => ['run', $script, '--json', $script],
    'standard output is named twice' => ['run', $script, '--json', '-', '--csv', '-'],
    'output is named twice' => ['run', $script, '--json', '-', '--csv', '/dev/stdout'],
    'other.so is named twice' => ['run', $script, '--post', scratch('other.so'), '--json', scratch('other.so')],
    './new is named twice' => ['run', $script, '--json', scratch('new'), '--csv', scratch('./new')],
    '--metric counters.cycels needs --events cycels' => ['compare', $script, $script, '--metric', 'counters.cycels'],
    'compare takes two' => ['compare', $script],
    '--metric must be one of wall_ns' => ['compare', $script, $script, '--metric', 'instructions'],
];
foreach ($mistakes as $message => $arguments) {
    check_refused($message, $arguments);
}
check_refused('cannot find php in PATH', ['run', $script], ['PATH' => scratch()]);
check_refused('valgrind is not in PATH', ['run', $script, '--callgrind', '--php', php_cgi()], ['PATH' => scratch()]);
check(!file_exists(scratch('ran')), 'the script never ran');
?>
--EXPECT--
ok
