--TEST--
A script gets every variable that nginx and Apache agree on
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_command();
needs_fpm('nginx', 'apache2', 'setsid');
skip_unless((bool) glob('/usr/lib/apache2/modules/libphp*.so'), 'libapache2-mod-php is not installed');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

mkdir(scratch('release/my admin'), recursive: true);
symlink('release', $root = scratch('current'));
$code = 'echo json_encode([$_SERVER + ["GET" => $_GET, "FOLDER" => getcwd()], file_get_contents("php://input")]);';
script($code, 'release/index.php');
script($code, 'release/my admin/edit.php');
symlink(script($code, 'elsewhere.php'), "$root/linked.php");

$fpm = FastCgiServer::fpm(['-n'], 'pm.max_children = 1');
$servers = [Server::nginxSite($fpm, $root), Server::apacheSite($root)];
$requests = [
    ['index.php', '/index.php'],
    ['index.php', '/blog/my-post?page=2'],
    ['index.php', '/index.php?/blog/my-post'],
    ['index.php', '/index.php?-s'],
    ['index.php', '/?%20-d+x'],
    ['index.php', '/index.php?'],
    ['index.php', '/index.php/'],
    ['index.php', '/index.php/index.php/x?a[]=1&a[]=%zz&b'],
    ['my admin/edit.php', '/my%20admin/edit.php?id=1'],
    ['my admin/edit.php', '/my%20admin/edit.php/a%20b//c/../d+%C3%A9'],
    ['my admin/edit.php', '//my%20admin/./%65dit.php'],
    ['my admin/edit.php', '/my%20admin/edit.php', 'PUT', '{"a": 1}'],
    ['linked.php', '/linked.php/x'],
];
$differ_anyway = array_flip(['REQUEST_TIME', 'REQUEST_TIME_FLOAT', 'HTTP_CONNECTION', 'argv', 'argc']);
foreach ($requests as $request) {
    [$script, $url, $method, $body] = $request + [2 => 'GET', 3 => ''];
    $headers = ['Host: localhost', 'Authorization: Basic dTpw', 'Accept-Language: de', ...($body ? ['Content-Type: application/json'] : [])];
    [[$nginx], [$apache]] = array_map(fn ($server) => json_decode($server->get($url, $headers, $method, $body), true), $servers);
    $agreed = array_diff_key(array_filter($nginx, fn ($value, $name) => $value === ($apache[$name] ?? null), ARRAY_FILTER_USE_BOTH), $differ_anyway);

    file_put_contents(scratch('body'), $body);
    $options = [...array_merge(...array_map(fn ($header) => ['--header', $header], $headers)), ...($body ? ['--post', scratch('body')] : [])];
    foreach ([[], ['--document-root', $root]] as $root_option) {
        document(['run', "$root/$script", '--url', $url, '--method', $method, ...$options, ...$root_option, ...BRIEFLY, '--save-output', scratch('out')]);
        [$ours, $our_body] = json_decode(file_get_contents(scratch('out/output.txt')), true);
        check_same([$agreed, $body], [array_replace(array_fill_keys(array_keys($agreed), null), array_intersect_key($ours, $agreed)), $our_body], $url);
        check_same($apache['PATH_INFO'] ?? null, $ours['PATH_INFO'] ?? null, "PATH_INFO of $url");
        check_same([], array_diff_key(array_intersect_key($nginx, $apache), $ours, $differ_anyway), "what both set for $url");
    }
    check_between(15, INF, count($agreed), 'variables that they agree on');
}
?>
--EXPECT--
ok
