--TEST--
init takes the pages of Laravel from its routes
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$routes = json_encode([
    ['domain' => null, 'method' => 'GET|HEAD', 'uri' => '/', 'name' => null],
    ['domain' => null, 'method' => 'GET|HEAD', 'uri' => 'account', 'name' => 'account', 'middleware' => ['web', 'auth']],
    ['domain' => null, 'method' => 'GET|HEAD', 'uri' => 'posts/{year?}', 'name' => 'posts.index'],
    ['domain' => 'api.example', 'method' => 'GET|HEAD', 'uri' => 'status', 'name' => 'status'],
    ['domain' => null, 'method' => 'GET|HEAD', 'uri' => 'up', 'name' => null],
]);
echo (new Project([
    'artisan' => "<?php echo '$routes';",
    'public/index.php' => site(['/' => 'home', '/posts' => 'all posts', '/account' => 401, '/status' => 'fine', '/up' => 'up']),
], null))->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a Laravel application. These pages work in a checkout:
  home         /
  posts.index  /posts

Left out, for lack of a login: /account
To measure a page that needs a login, give its scenario:
  "before": [{"url": "/login", "form": {"user": "NAME", "password": "${PASSWORD}"}}], "expect_text": "TEXT THAT ONLY A USER SEES"

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
