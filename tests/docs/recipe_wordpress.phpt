--TEST--
The recipe for WordPress works as it is shown
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_for_recipe('mysqli', '/usr/share/wordpress/wp-content/themes/twentytwentythree', '/usr/sbin/mariadbd');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

// The recipe's last command stops its database server. This does so if the test ends before that.
register_shutdown_function(fn () => file_exists(scratch('db/socket'))
    && execute(['mariadb-admin', '--no-defaults', '--socket=' . scratch('db/socket'), '--user=root', 'shutdown']));
follow_recipe('wordpress');
?>
--EXPECT--
ok
