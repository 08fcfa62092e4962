--TEST--
A server's workers write no map under a name that they would share
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
require __DIR__ . '/../support/frames.inc';
needs_frames();
needs_fpm('nginx', 'setsid');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

foreach (['common' => 0, 'own-%p' => 1] as $name => $maps) {
    $settings = ['benchseg.frames' => 1, 'benchseg.frames_map' => scratch("$name.map"), 'opcache.jit' => 'disable'];
    $php = FastCgiServer::fpm(with_benchseg($settings), 'pm.max_children = 1');
    check_same('done', Server::nginx($php, script('echo "done";'))->get('/'), 'the answer');
    $php->stop();
    check_same($maps, count(glob(scratch('*.map'))), "maps for \"$name\"");
}
?>
--EXPECT--
ok
