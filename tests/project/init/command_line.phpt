--TEST--
A script with a shebang that the user names is tried on the command line
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = new Project(['job.php' => "#!/usr/bin/env php\n<?php echo \$argc;"], null);
echo $project->transcript('init', 'job.php'), written($project);
echo strtok(file_for(['job.php' => "#!/usr/bin/env php\n<?php exit(3);"], 'job.php'), "\n");
?>
--EXPECT--
exit 0
Wrote benchseg.json for a command-line script. It works in a checkout.

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
script: "job.php"
main: {"cli":true}
benchseg: nothing works in a checkout, so no benchseg.json was written
