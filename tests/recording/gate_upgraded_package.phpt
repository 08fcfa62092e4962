--TEST--
If the change edits composer.lock, each side's tests run with its own packages
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
needs_programs('composer');
skip_unless(is_debians_php(), "Debian's Composer runs only on Debian's PHP");
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

function depend_on(Project $project, string $version, string $code): void
{
    $project->write([
        "../orm-$version/composer.json" => json_encode(['name' => 'acme/orm', 'version' => $version]),
        "../orm-$version/more.php" => "<?php $code",
        'composer.json' => json_encode([
            'require' => ['acme/orm' => $version],
            'repositories' => [
                ['type' => 'path', 'url' => scratch("orm-$version"), 'options' => ['symlink' => false]],
                ['packagist.org' => false],
            ],
        ]),
    ]);
    execute(['composer', 'update', '--quiet'], $project->env, directory: $project->folder);
}

$project = blog(listing('testList', 6), ['.gitignore' => "/vendor/\n"]);
$project->env += ['COMPOSER_HOME' => scratch('composer'), 'COMPOSER_ALLOW_SUPERUSER' => '1'];
$project->edit('src/Blog.php', '// more', 'require __DIR__ . "/../vendor/acme/orm/more.php";');
depend_on($project, '1.0.0', '');
$project->commit('Use the ORM');
depend_on($project, '2.0.0', A_LOOP);

echo verdict($project);
?>
--EXPECT--
exit 1
  a query in a loop (13 SQL queries became 19); since acme/orm; in BlogTest::testList
