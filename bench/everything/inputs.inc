<?php

// The inputs of everything.php. Each is made once for a size, when it is first needed.

require_once __DIR__ . '/../../tests/support/projects.inc';

function once(string $name, callable $make): mixed
{
    static $made = [];
    return $made[$name] ??= $make();
}

function seconds_of(array $command, array $env = [], ?string $folder = null): float
{
    $files = [['null'], ['null'], ['file', scratch('errors'), 'w']];
    $start = hrtime(true);
    $status = proc_close(start(array_map('strval', $command), $env, $files, $folder));
    $status === 0 || throw new RuntimeException(implode(' ', $command) . ":\n" . file_get_contents(scratch('errors')));
    return (hrtime(true) - $start) / 1e9;
}

/** For each unit of size, the page has 100 classes that call each other, 20 queries, and 5 segments. */
function application(int $size): array
{
    mt_srand($size);
    $count = 100 * $size;
    $library = "<?php\nnamespace Library;\n";
    for ($i = 0; $i < $count; $i++) {
        $other = fn (): string => 'Service' . mt_rand(0, $count - 1);
        $library .= <<<PHP
            final class Service$i
            {
                static function handle(int \$depth): array
                {
                    \$words = array_map(fn (\$word) => ucfirst(\$word), explode(' ', "the $i words of level \$depth"));
                    return \$depth ? [{$other()}::handle(\$depth - 1), {$other()}::handle(\$depth - 1)] : \$words;
                }
            }

            PHP;
    }
    $page = <<<PHP
        <?php
        require __DIR__ . '/library.php';
        \$db = new PDO('sqlite::memory:');
        for (\$i = 0; \$i < $count; \$i++) {
            \$i % 20 || !function_exists('benchseg_begin') || benchseg_begin("part \$i");
            \$i % 5 || \$db->query("SELECT \$i AS " . str_repeat('c', 1 + \$i / 5))->fetchAll();
            echo '<p>', json_encode("Library\\\\Service\$i"::handle(3)), "</p>\\n";
        }
        PHP;
    return ['library.php' => $library, 'index.php' => $page];
}

function page(int $size): string
{
    return once("page $size", fn (): string => (new Project(application($size), null))->folder . '/index.php');
}

/** It ends in "end". */
function long_page(int $megabytes): string
{
    return script("for (\$i = 0; \$i < 10 * $megabytes; \$i++) { echo str_repeat('x', 100000); } echo 'end';");
}

function log_file(int $size): string
{
    return once("log $size", function () use ($size): string {
        $php = [php_cgi(), ...with_benchseg(['benchseg.log' => $log = scratch("log-$size")])];
        seconds_of([...$php, '-T', 10000 * $size, script('benchseg_label("page " . mt_rand(1, 500));')]);
        return $log;
    });
}

/** It has the small application, with so many scenarios. Every tenth commit adds a query. */
function repository(int $commits, int $pages, array $settings): Project
{
    for ($i = 0; $i < $pages; $i++) {
        $settings['scenarios']["page$i"] = ['script' => 'index.php', 'url' => "/$i"];
    }
    $files = ['.gitignore' => '/ignored', 'benchseg.json' => json_encode($settings)];
    $project = new Project($files + application(1), null);
    for ($i = 1; $i < $commits; $i++) {
        $line = $i % 10 ? "\n// $i" : "\n\$db->query('SELECT $i');";
        file_put_contents("$project->folder/index.php", $line, FILE_APPEND);
        $project->commit("Change $i");
    }
    return $project;
}

/** Writes small files into folders of a hundred. */
function fill(string $folder, int $files): void
{
    for ($i = 0; $i < $files; $i++) {
        $i % 100 || mkdir("$folder/" . intdiv($i, 100), recursive: true);
        file_put_contents("$folder/" . intdiv($i, 100) . "/$i.txt", str_repeat("line $i\n", 50));
    }
}

/** What the command saves with these arguments, whose last is the option for the file. */
function saved(string $name, array $arguments): string
{
    return once($name, function () use ($name, $arguments): string {
        seconds_of([project('bin/benchseg'), ...$arguments, scratch($name)]);
        return scratch($name);
    });
}
