--TEST--
Slow requests leave profiles, by label, whatever a client sends
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_fpm('nginx', 'setsid');
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

mkdir($folder = scratch('profiles'));
$script = script('function work($us) { usleep($us); } work((int) $_GET["us"]); echo "done";');
$settings = ['benchseg.profile' => 'sample', 'benchseg.profile_dir' => $folder, 'benchseg.profile_slower_than_ms' => 700];
$php = FastCgiServer::fpm(with_benchseg($settings), 'pm.max_children = 1');
$web = Server::nginx($php, $script);

$wish = 'benchseg.profile_slower_than_ms=0';
$headers = ["PHP_ADMIN_VALUE: $wish", "PHP-ADMIN-VALUE: $wish", "PHP-VALUE: $wish", "Cookie: $wish"];
foreach (['/a?us=750000', "/fast?us=0&$wish", '/b?us=750000', '/fast?us=0'] as $url) {
    check_same('done', $web->get($url, $headers), $url);
}
$php->stop();
check_same(2, count(glob("$folder/*")), 'files');
$folded = benchseg(['report', $folder, '--format', 'folded'])->out;
check_matches('~request /a;.*work;usleep \d+$.*request /b;.*work;usleep \d+$~ms', $folded, 'one graph');
?>
--EXPECT--
ok
