--TEST--
A scenario that is sent to the login is not profiled
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

echo site_with_login()->transcript('profile', '--scenario', 'anonymous');
?>
--EXPECT--
exit 2
benchseg: index.php: request 1 answered with HTTP status 302 (to /login), and not with 2xx
  If the page needs a login, make that in "before", and check its password. If this answer is the one to measure, give "accept_status": 302.
