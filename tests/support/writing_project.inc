<?php

// A project that writes wherever its settings and its links lead.

require_once __DIR__ . '/all.inc';

function writing_project(): Project
{
    $page = <<<'PHP'
        <?php
        $settings = parse_ini_file(__DIR__ . '/.env');
        foreach ([$settings['DATABASE'], __DIR__ . '/storage/linked.sqlite'] as $path) {
            $db = new PDO("sqlite:$path");
            $db->exec('PRAGMA synchronous = off; INSERT INTO t VALUES (1)');
        }
        foreach (['tracked.txt', 'absolute/note', 'storage/behind/note', 'relative/note'] as $name) {
            file_put_contents(__DIR__ . "/$name", 'changed') || throw new Exception($name);
        }
        echo 'written';
        function bench_nothing() {}
        PHP;
    $project = new Project(['index.php' => $page, 'tracked.txt' => 'mine', '.gitignore' => ".env\n*.sqlite"], [
        'setup' => 'rm -r storage/cache && echo built >absolute/note',
        'seed' => 'echo seeded >storage/behind/note',
        'copy' => ['.env', 'data/own.sqlite'],
        'script' => 'index.php',
        'scenarios' => ['read' => ['url' => '/'], 'post' => ['body' => 'a=1', 'setup' => 'echo >relative/note']],
    ]);
    $project->write(['.env' => "DATABASE=$project->folder/data/own.sqlite", 'inside/note' => 'mine']);
    $outside = ['../outside/storage/cache/x', '../outside/far/note', '../outside/near/note'];
    $project->write(array_fill_keys($outside, 'mine'));
    make_sqlite("$project->folder/data/own.sqlite", 1);
    make_sqlite(scratch('outside/storage/linked.sqlite'), 1);
    symlink("$project->folder/inside", "$project->folder/absolute");
    symlink('../outside/near', "$project->folder/relative");
    symlink(scratch('outside/storage'), "$project->folder/storage");
    symlink('../far', scratch('outside/storage/behind'));
    $project->commit('Link');
    $project->commit('Nothing');
    return $project;
}

function try_every_command(Project $project): void
{
    $build = ['--copy', '.env', '--copy', 'data/own.sqlite', '--against', 'HEAD', '--counts', '--runs', 3];
    $commands = [
        ['check'], ['check', '--against', 'HEAD'], ['bisect', 'HEAD~1', 'HEAD'], ['history', 'HEAD~1..'],
        ['compare', 'index.php', ...$build], ['bench', 'index.php', ...$build],
    ];
    $before = snapshot($project->folder, scratch('outside'));
    foreach ($commands as $command) {
        $outcome = $project->benchseg($command);
        echo implode(' ', array_slice($command, 0, 2)), ": exit $outcome->status, ",
            changes_since($before, $project->folder, scratch('outside')), "\n";
    }
    unlink("$project->folder/benchseg.json");
    $before = snapshot($project->folder, scratch('outside'));
    $outcome = $project->benchseg(['init']);
    unlink("$project->folder/benchseg.json");
    echo "init: exit $outcome->status, ", changes_since($before, $project->folder, scratch('outside')), "\n";
    echo $outcome->err;
}
