--TEST--
Pages that keep their session in SQLite never meet at its lock, however many cores there are
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$page = <<<'PHP'
    <?php
    $db = new PDO('sqlite:' . __DIR__ . '/db.sqlite', options: [PDO::ATTR_TIMEOUT => 0]);
    $db->exec('PRAGMA synchronous = OFF; BEGIN IMMEDIATE; UPDATE session SET seen = 1');
    usleep(5000);
    $db->exec('COMMIT');
    PHP;
$seed = '<?php (new PDO("sqlite:db.sqlite"))->exec("CREATE TABLE session (seen)");';
$scenarios = ['one' => ['url' => '/'], 'two' => ['url' => '/']];
$project = Project::withPage(
    ['setup' => 'php seed.php', 'measure' => 'counts', 'scenarios' => $scenarios],
    ['index.php' => $page, 'seed.php' => $seed]
);

foreach ($project->document('check', '--against', 'main', '--jobs', '8')['scenarios'] as $name => $scenario) {
    echo "$name: ", json_encode([$scenario['passed'], ...$scenario['notes']]), "\n";
}
?>
--EXPECT--
one: [true]
two: [true]
