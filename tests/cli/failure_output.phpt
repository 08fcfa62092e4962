--TEST--
A failure shows the part of the output that names the error, and --save-output keeps it all
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$page = '<!doctype html><html><head><title>Oops</title><style>' . str_repeat('.error-box { color: red } ', 500) . '</style></head><body>'
    . str_repeat('<li><a href="/">Menu</a></li>', 500) . '<h1><b>Doctrine\\TableNotFoundException</b>: no table orders</h1>'
    . str_repeat('<p>at Kernel.php</p>', 500) . '</body></html>';
file_put_contents(scratch('page.html'), $page);
$script = script('http_response_code(500); error_log("in the log"); readfile(__DIR__ . "/page.html");');

$said = benchseg(['run', $script, ...BRIEFLY])->err;
foreach (["\n  Oops\n", "\n  Doctrine\\TableNotFoundException: no table orders\n", 'in the log', '--save-output DIR keeps all'] as $part) {
    check_contains($part, $said, 'the message');
}
check(strlen($said) < 1000 && !str_contains($said, 'color'), 'and little else', $said);

check_refused('saved in ' . scratch('out/b'), ['compare', script(''), $script, ...BRIEFLY, '--save-output', scratch('out')]);
check_same($page, file_get_contents(scratch('out/b/output.txt')), 'the whole page');
check_contains('Status: 500', file_get_contents(scratch('out/b/headers.txt')), 'its headers');
check_contains('in the log', file_get_contents(scratch('out/b/errors.txt')), 'its errors');

$chatter = 'echo str_repeat("Deprecated: FooException::bar() is old\n", 300);';
$failures = [
    'the disk is full' => "$chatter echo 'Error: the disk is full', str_repeat(\"\\nrolled back\", 300);",
    'its last words' => "$chatter echo 'its last words';",
    'RuntimeException: deep in a line' => 'echo str_repeat("é", 9000), " RuntimeException: deep in a line ", str_repeat("é", 9000);',
    'after a NUL' => 'echo "\0\0after a NUL";',
];
foreach ($failures as $part => $code) {
    check_refused($part, ['run', '--cli', script("$code exit(1);"), ...BRIEFLY]);
}
check_refused('saved in', ['run', '--cli', script('echo "half"; nothing();'), ...BRIEFLY, '--save-output', scratch('out')]);
check_same('half', file_get_contents(scratch('out/output.txt')), 'before a fatal error');
?>
--EXPECT--
ok
