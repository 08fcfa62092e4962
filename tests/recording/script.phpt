--TEST--
A command without tests or requests is recorded by its scripts, and keeps its input, output and exit code
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('', ['import.php' => '<?php require "src/Blog.php"; (new Blog())->add((int) fgets(STDIN)); echo "done\n";']);
$command = [project('bin/benchseg'), 'record', '--json', 'r.json', '--', 'sh', '-c', 'php import.php; exit 3'];
$outcome = execute($command, $project->environment(), "7\n", $project->folder);
$recording = json_decode(file_get_contents("$project->folder/r.json"), true);

echo "exit $outcome->status for $recording[exit_code]\n", strtok($outcome->out, "\n"), "\n", costs($recording);
?>
--EXPECT--
exit 3 for 3
done
php import.php: passed, 4 queries
