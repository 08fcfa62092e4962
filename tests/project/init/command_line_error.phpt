--TEST--
init does not run a command-line script that the user has not named
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

foreach (['deploy.php', 'index.php'] as $name) {
    echo file_for([$name => "#!/usr/bin/env php\n<?php echo 'deployed';"]);
}
?>
--EXPECT--
benchseg: deploy.php is a command-line script, which init runs only if you name it: "benchseg init deploy.php"
no file
benchseg: index.php is a command-line script, which init runs only if you name it: "benchseg init index.php"
no file
