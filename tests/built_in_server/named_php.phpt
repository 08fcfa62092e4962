--TEST--
A "php" that --php names serves a page if a request is described, and otherwise runs a script
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

foreach ([['--url', '/'], []] as $options) {
    $outcome = benchseg(['run', script(''), '--php', PHP_BINARY, ...BRIEFLY, ...$options]);
    preg_match('/^PHP \S+ (\S+),/m', $outcome->out, $sapi);
    echo str_replace(PHP_BINARY, 'PHP', $outcome->err), "$sapi[1]\n";
}
?>
--EXPECT--
benchseg: PHP is not php-cgi, so pages are served through PHP's built-in server (php -S)
(cli-server)
(cli)
