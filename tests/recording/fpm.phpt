--TEST--
PHP-FPM's workers are recorded, although they have no environment
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
needs_fpm();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('');
$socket = scratch('fpm.sock');
file_put_contents(scratch('fpm.conf'), "[global]\nerror_log=/dev/null\n[www]\nlisten=$socket\npm=static\npm.max_children=2\n");
$command = [project('bin/benchseg'), 'record', '--json', scratch('r.json'), '--', FastCgiServer::fpmProgram(), '-FR', '-y', scratch('fpm.conf')];
$server = new FastCgiServer($command, $socket);

foreach (['/posts/1', '/posts/1', '/about'] as $url) {
    $server->get("$project->folder/public/index.php", $url);
}
$server->stop();
echo costs(json_decode(file_get_contents(scratch('r.json')), true));
?>
--EXPECT--
GET /about: passed, 3 queries
GET /posts/?: passed 2 times, 5 queries
