--TEST--
No socket of the server is open while a page runs
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_file('/proc/net/tcp'), 'it needs /proc');
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('$open = array_map(fn ($path) => @readlink($path), glob("/proc/self/fd/*"));
    $sockets = array_filter(file("/proc/net/tcp"), fn ($row) => in_array("socket:[" . preg_split("/ +/", trim($row))[9] . "]", $open));
    echo count($sockets);');
[$cgi, $server] = array_map(function ($hasCgi) use ($page) {
    $env = surroundings($hasCgi) + ['PHP_CLI_SERVER_WORKERS' => 4];
    document(['run', $page, ...BRIEFLY, '--save-output', scratch('out')], $env);
    return (int) file_get_contents(scratch('out/output.txt'));
}, [true, false]);
echo $server - $cgi, ' TCP sockets besides those that run-tests.php hands down';
?>
--EXPECT--
0 TCP sockets besides those that run-tests.php hands down
