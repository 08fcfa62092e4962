<?php

// Applications for "benchseg init".

require_once __DIR__ . '/all.inc';

/** A front controller. Each URL has its HTML, or "-> URL" to redirect, or a status. Any other gets 404. */
function site(array $pages): string
{
    return '<?php $page = ' . var_export($pages, true) . <<<'PHP'
        [$_SERVER['REQUEST_URI']] ?? 404;
        match (true) {
            is_int($page) => http_response_code($page),
            str_starts_with($page, '-> ') => header('Location: ' . substr($page, 3)),
            default => print $page,
        };
        PHP;
}

function links(string ...$urls): string
{
    return implode(array_map(fn ($url) => '<a href="' . htmlspecialchars($url) . '">more</a>', $urls));
}

/** The file that init has written, with a line for each key and scenario. */
function written(Project $project): string
{
    if (!is_file("$project->folder/benchseg.json")) {
        return "no file\n";
    }
    $file = json_decode(file_get_contents("$project->folder/benchseg.json"), true);
    $lines = '';
    foreach (array_diff_key($file, ['scenarios' => 0]) + $file['scenarios'] as $key => $value) {
        $lines .= "$key: " . json_encode($value, JSON_UNESCAPED_SLASHES) . "\n";
    }
    return $lines;
}

/** Runs init in a new project, and returns the file. */
function file_for(array $files, string ...$arguments): string
{
    $project = new Project($files, null);
    $outcome = $project->benchseg(['init', ...$arguments]);
    return $outcome->err . written($project);
}

/** A project whose "composer" is a shell script. */
function with_composer(string $script, array $files): Project
{
    is_dir(scratch('bin')) || mkdir(scratch('bin'));
    file_put_contents(scratch('bin/composer'), "#!/bin/sh\n$script\n");
    chmod(scratch('bin/composer'), 0755);
    $files += ['composer.json' => '{}', 'composer.lock' => '{"packages": [{"name": "a/b"}]}'];
    return new Project($files, null, ['PATH' => scratch('bin') . ':' . dirname(php_cgi()) . ':' . getenv('PATH')]);
}
