--TEST--
Functions without a symbol are one row for each library, and the package with their names is given
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$file = saved(<<<'TEXT'
    events: Ir
    ob=/usr/bin/php-cgi8.2
    fn=0x0000000000001000
    0 30
    cfn=execute_ex
    calls=1 0
    0 70
    fn=execute_ex
    0 10
    cfn=0x0000000000002000
    calls=3 0
    0 40
    cob=???
    cfn=0x000000000be94d50
    calls=2 0
    0 20
    fn=0x0000000000002000
    0 40
    ob=???
    fn=0x000000000be94d50
    0 20

    TEXT);
$table = report($file);

check_matches('/\n +\[php-cgi8.2\] +3 +- +- +70 +70.00 +php-cgi8.2\n +\(generated code\) +2 +- +- +20 .*\n +execute_ex +1 +70 /', $table, 'the rows');
check_contains('their names are in the package php8.2-cgi-dbgsym', $table, 'the advice');
check_contains('dpkg -S', report(saved(str_replace('/usr/bin/php-cgi8.2', '/usr/lib/intl.so', file_get_contents($file)))), 'another library');
check_same('3 40 40', costs($file)['0x0000000000002000'], 'an export keeps the addresses');
check_matches('/Callers.*\n +execute_ex +3 +40 /', report($file, '--function', '0x0000000000002000'), 'the callers of one');
check_matches(
    '/\+0 \(\+0.00%\)(?!.*(0x|php-cgi8.2\] ))/s',
    report('--diff', $file, saved(str_replace('2000', '3000', file_get_contents($file)))),
    'another build, whose addresses differ'
);
?>
--EXPECT--
ok
