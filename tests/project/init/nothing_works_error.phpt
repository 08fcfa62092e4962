--TEST--
If nothing works, init fails and writes no file
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = new Project(['index.php' => '<?php http_response_code(500); echo "No database";'], null);
echo $project->transcript('init'), written($project);
?>
--EXPECT--
exit 2
benchseg: nothing works in a checkout, so no benchseg.json was written
  index.php, at /, answers with HTTP status 500
  No database
  Install the application and start its database, or name another script, as in "benchseg init admin/list.php". Or save this as benchseg.json, and edit it until "benchseg check" passes:
  {
    "script": "index.php",
    "scenarios": {
      "home": {
        "url": "/"
      }
    }
  }
no file
