--TEST--
Commits that migrate a database are measured only if it is seeded for each
--SKIPIF--
<?php
require __DIR__ . '/../../support/shop_on_server.inc';
needs_both_servers();
?>
--FILE--
<?php
require __DIR__ . '/../../support/shop_on_server.inc';

on_each_server([], function (Project $project) {
    $project->write(['changes/2.sql' => "INSERT INTO item VALUES ('c'), ('d'), ('e')"]);
    $project->commit('Add items');
    echo $project->transcript('bisect', 'HEAD~1', 'HEAD');
    $project->configure(DATABASE_FOR_EACH_SIDE + ['script' => 'index.php', 'scenarios' => ['home' => ['url' => '/']]]);
    echo explode("\n", $project->transcript('bisect', 'HEAD~1', 'HEAD'))[2], "\n";
});
?>
--EXPECT--
exit 2
benchseg: all commits would use the database mysql://SERVER/shop as it is now, but the change to changes/2.sql may migrate it
  Give each side a database of its own: put ${BENCHSEG_SIDE} into its name in "env", and fill it with "seed".
In the scenario "home", SQL queries went from 3 at HASH to 6 at HASH.
shop has [{"name":"a"},{"name":"b"}]
exit 2
benchseg: all commits would use the database pgsql://SERVER/shop as it is now, but the change to changes/2.sql may migrate it
  Give each side a database of its own: put ${BENCHSEG_SIDE} into its name in "env", and fill it with "seed".
In the scenario "home", SQL queries went from 3 at HASH to 6 at HASH.
shop has [{"name":"a"},{"name":"b"}]
