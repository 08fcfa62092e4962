--TEST--
Until the command's request comes, the server runs no PHP for any other
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

// This "php" shows the command the server's port only after it has sent some requests of its own.
$php = script(<<<'PHP'
    $server = proc_open([PHP_BINARY, ...array_slice($argv, 1)], [STDIN, STDOUT, ['pipe', 'w']], $pipes);
    while ($line = fgets($pipes[2])) {
        foreach (preg_match('~http://127.0.0.1:\d+~', $line, $url) ? ['/', '/index.php', '/../page.php'] : [] as $path) {
            file_put_contents(__DIR__ . '/answers', "$path " . get_headers($url[0] . $path)[0] . "\n", FILE_APPEND);
        }
        fwrite(STDERR, $line);
    }
    PHP);
file_put_contents(scratch('php'), "#!/bin/sh\nexec " . PHP_BINARY . " -n $php \"\$@\"");
chmod(scratch('php'), 0755);
$page = script('file_put_contents(__DIR__ . "/served", ".", FILE_APPEND);', 'page.php');
$options = ['--url', '/', '--php', scratch('php'), '--counts', '--runs', 3];
benchseg(['run', $page, ...$options]);
$served = filesize(scratch('served'));
unlink(scratch('served'));
benchseg(['run', $page, ...str_replace(scratch('php'), php_cgi(), $options)]);
clearstatcache();

echo implode(array_unique(file(scratch('answers'))));
echo $served - filesize(scratch('served')), ' more requests than under php-cgi';
?>
--EXPECT--
/ HTTP/1.1 404 Not Found
/index.php HTTP/1.1 404 Not Found
/../page.php HTTP/1.1 404 Not Found
0 more requests than under php-cgi
