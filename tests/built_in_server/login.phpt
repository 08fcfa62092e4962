--TEST--
A scenario logs in with a form, a redirect and cookies
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$site = <<<'PHP'
    <?php
    if ($_SERVER['REQUEST_URI'] === '/login' && !$_POST) {
        setcookie('csrf', 'abc');
        exit('<form method=post><input name=user><input type=hidden name=token value=abc></form>');
    }
    if ($_POST && $_POST['token'] === $_COOKIE['csrf']) {
        setcookie('name', $_POST['user']);
        exit(header('Location: /admin'));
    }
    isset($_COOKIE['name']) ? print("Welcome $_COOKIE[name]") : header('Location: /login');
    PHP;
$project = new Project(['index.php' => $site], ['script' => 'index.php', 'scenarios' => ['admin' => [
    'url' => '/admin',
    'before' => [['url' => '/login', 'form' => ['user' => 'ann']]],
    'expect_text' => 'Welcome ann',
]]]);
echo both_ways(function (array $env) use ($project) {
    $project->env = $env;
    return $project->queries('--against', 'main');
});
?>
--EXPECT--
exit 0
admin: 0 -> 0 queries
