<?php

require_once __DIR__ . '/../../support/all.inc';

/** A project on a branch, whose working tree has put a query into a loop for each of its scenarios. */
function worse_project(array $names = ['home'], array $settings = []): Project
{
    $scenarios = array_fill_keys($names, ['url' => '/']);
    $project = Project::withPage($settings + ['measure' => 'counts', 'scenarios' => $scenarios]);
    $project->git('checkout', '-q', '-b', 'change');
    return $project->edit('library.php', '// more', 'for ($i = 0; $i < 20; $i++) { $db->query("SELECT $i AS n"); }');
}

/** The exit code of a check against main, who accepted each scenario, and the warnings about trailers. */
function acceptance(Project $project, string ...$options): string
{
    $document = $project->document('check', '--against', 'main', ...$options);
    $lines = ["exit {$document['exit']}"];
    foreach ($document['scenarios'] as $name => $scenario) {
        $lines[] = "$name: " . ($scenario['accepted_by'] ?? 'not accepted');
    }
    $lines = [...$lines, ...preg_grep('/Benchseg-Accept/', $document['warnings'])];
    return preg_replace('/\b[0-9a-f]{8}\b/', 'HASH', implode("\n", $lines)) . "\n";
}

/** The annotations of a check in a folder of the project, each line of a message on its own. */
function annotations(Project $project, array $options, string $subfolder = '.'): string
{
    $outcome = $project->benchseg(['check', ...$options, '--annotations', '-'], $subfolder);
    return str_replace('%0A', "\n    ", $outcome->out);
}
