--TEST--
init says which pages need a login, and how to make one
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo (new Project(['index.php' => site([
    '/' => links('/account', '/admin'),
    '/account' => '-> /session?next=%2Faccount',
    '/admin' => 403,
    '/session' => '<form method="post"><input name="email"><input type="password" name="secret"></form>',
])], null))->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. These pages work in a checkout:
  home   /
  login  /session

Left out, for lack of a login: /account, /admin
To measure a page that needs a login, give its scenario:
  "before": [{"url": "/session", "form": {"email": "NAME", "secret": "${PASSWORD}"}}], "expect_text": "TEXT THAT ONLY A USER SEES"

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
