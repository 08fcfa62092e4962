<?php

require __DIR__ . '/../../support/all.inc';

/** A line for each edit since main. Of a change in cost it has only the direction, which every method agrees on. */
function edits(Project $project, string $subfolder = '.'): string
{
    $outcome = $project->benchseg(['check', '--against', 'main', '--json', '-'], $subfolder);
    $lines = '';
    foreach (json_decode($outcome->out, true)['edits'] ?? throw new RuntimeException($outcome->err) as $edit) {
        $place = $edit['file'] . ($edit['line'] === null ? '' : ":$edit[line]");
        $name = $edit['name'] === $edit['file'] ? '' : "$edit[name] ";
        $run = $edit['was_run'] === null ? 'unknown' : ($edit['was_run'] ? 'run' : 'not run');
        $cost = $edit['change'] === null ? '' : [', cheaper', ', the same', ', costlier'][1 + ($edit['change'] <=> 0)];
        $lines .= "$edit[kind] {$name}at $place: $run$cost\n";
    }
    return $lines ?: "no edits\n";
}

/** The same, without how costs changed. */
function edits_without_costs(Project $project, string $subfolder = '.'): string
{
    return preg_replace('/, (cheaper|the same|costlier)$/m', '', edits($project, $subfolder));
}
