<?php

// How often "check --against" raises a false alarm, and how many measurements bisect needs.
// Arguments choose between "alarms" and "bisect"; by default both run.

require __DIR__ . '/common.inc';
require __DIR__ . '/magazine.inc';

const CHECKS = 100;
const COMMITS = 200;

function false_alarms(): void
{
    $project = magazine(4);
    $alarms = $retries = 0;
    for ($i = 0; $i < CHECKS; $i++) {
        $check = $project->document('check', '--against', 'main', '--strict');
        $alarms += (int) ($check['exit'] !== 0);
        $retries += count(array_filter(array_column($check['scenarios'], 'notes')));
        echo $check['exit'] ? $check['report'] : '';
    }
    figure('alarms in checks of 4 unchanged pages, with --strict', "$alarms of " . CHECKS, '0');
    figure('scenarios that passed only when measured alone', "$retries");
}

function measurements_of_bisect(): void
{
    $counts = [];
    foreach ([1, 73, 137, COMMITS] as $place) {
        $project = Project::withPage();
        $good = $project->git('rev-parse', 'HEAD');
        for ($i = 1; $i <= COMMITS; $i++) {
            $project->edit('library.php', '// more', $i === $place ? ONE_MORE_QUERY : "/* $i */ // more");
            $hashes[$i] = $project->commit("Commit $i");
        }
        $found = $project->document('bisect', $good, 'main');
        $found['commit'] === $hashes[$place] || throw new RuntimeException($found['report']);
        $counts[] = $found['measurements'];
    }
    figure('measurements to find one query among 200 commits', implode(', ', $counts), '10');
}

$parts = ['alarms' => false_alarms(...), 'bisect' => measurements_of_bisect(...)];
foreach (array_intersect_key($parts, array_flip($argv)) ?: $parts as $part) {
    $part();
}
