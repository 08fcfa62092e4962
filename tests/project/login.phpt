--TEST--
A scenario logs in with a CSRF token, keeps its cookies, and lets no secret into a report
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$site = <<<'PHP'
    <?php
    $path = parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
    if ($path === '/login' && !$_POST) {
        setcookie('csrf', $token = bin2hex(random_bytes(8)));
        exit("<form><input name=q></form><form method='POST' action='/check'><input name=user>
            <input value='$token&amp;' type=\"hidden\" name=\"_token\"></form><meta token=$token>");
    }
    if ($path === '/check' && ($_POST['_token'] ?? '') === "$_COOKIE[csrf]&" && $_POST['password'] === 'p@ss "word"/1') {
        setcookie('session', 'signed-in-0123456789');
        exit(header('Location: /admin'));
    }
    if ($path === '/leak') {
        throw new Exception("wrong: $_GET[key] " . urlencode($_GET['key']) . " $_COOKIE[session]");
    }
    if ($path === '/api') {
        exit(($_SERVER['HTTP_X_TOKEN'] ?? '') === $_COOKIE['csrf'] ? 'got ' . file_get_contents('php://input') : 'no');
    }
    isset($_COOKIE['session']) ? print('Welcome ' . implode($_POST)) : header('Location: /login');
    PHP;
$login = ['url' => '/login', 'form' => ['user' => 'ci', 'password' => '${CI_PASSWORD}']];
$project = new Project(['index.php' => $site], ['script' => 'index.php', 'scenarios' => [
    'admin' => ['url' => '/admin', 'before' => [$login], 'expect_text' => 'Welcome'],
    'post' => ['url' => '/admin', 'before' => [$login], 'form' => ['title' => 'a&b'], 'expect_text' => 'Welcome a&b'],
    'api' => [
        'before' => [['url' => '/login', 'extract' => ['TOKEN' => 'token=([0-9a-f]+)']]],
        'url' => '/api', 'header' => ['X-Token' => '${TOKEN}'], 'body' => '{}', 'expect_text' => 'got {}',
    ],
    'anonymous' => ['url' => '/admin'],
    'leak' => ['url' => '/leak?key=${CI_KEY}', 'before' => [$login]],
]], ['CI_PASSWORD' => 'p@ss "word"/1', 'CI_KEY' => 'k3y-of-ci']);

$files = ['--markdown', scratch('a.md'), '--html', scratch('a.html'), '--junit', scratch('a.xml'), '--csv', scratch('a.csv')];
$check = $project->document('check', '--against', 'main', ...$files);
check_same([true, true, true, false, false], array_column($check['scenarios'], 'passed'), $check['report']);
check_contains('/login', $check['scenarios']['anonymous']['error'], 'a bounce says where it leads');
check_contains('wrong: *** *** ***', $check['scenarios']['leak']['error'], 'an error has no secret');
$everything = json_encode($check) . implode(array_map('file_get_contents', glob(scratch('a.*'))));
check_same(0, preg_match('/p@ss|p%40ss|k3y|signed-in/', $everything), 'nor has any report');

$project->env['CI_PASSWORD'] = 'wrong password';
check_same(2, $project->benchseg(['check', 'admin'])->status, 'a wrong password is no measurement');
unset($project->env['CI_PASSWORD']);
$check = $project->document('check', 'admin', 'api');
check_contains('CI_PASSWORD', $check['scenarios']['admin']['error'], 'a variable that is not set is named');
check($check['scenarios']['api']['passed'], 'and only its scenario fails');
?>
--EXPECT--
ok
