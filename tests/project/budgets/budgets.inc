<?php

require_once __DIR__ . '/../../support/all.inc';

/** What "check --update-budgets" said of the budgets, after its exit code. */
function update(Project $project, string ...$arguments): string
{
    $outcome = $project->benchseg(['check', '--update-budgets', ...$arguments]);
    return "exit $outcome->status\n" . str_replace($project->folder, 'PROJECT', $outcome->err);
}

/** A project whose page is only counted, which is quick. */
function counted(array $scenarios, array $settings = []): Project
{
    return Project::withPage($settings + ['measure' => 'counts', 'scenarios' => $scenarios]);
}

function text_of(Project $project): string
{
    return file_get_contents("$project->folder/benchseg.json");
}

function scenarios_of(Project $project): string
{
    return json_encode(json_decode(text_of($project))->scenarios, JSON_UNESCAPED_SLASHES) . "\n";
}

/** The text of a project's file after an update. */
function updated_text(string $text): string
{
    $project = counted([]);
    $project->write(['benchseg.json' => $text]);
    update($project);
    return text_of($project);
}
