<?php

require __DIR__ . '/../../support/reports.inc';

/** What a page shows on a wide screen. It must have nothing cut off or overlapping there, or on a narrow one. */
function look_at(string $path): array
{
    $seen = viewer('look.js', json_encode(['wide' => [$path, 1280, 'light'], 'narrow' => [$path, 400, 'dark']]));
    check_same([], $seen['faults'], 'errors in the browser');
    foreach (['wide', 'narrow'] as $view) {
        $faults = [$seen[$view]['spoiledTexts'], $seen[$view]['scrollsSideways'], $seen[$view]['hasUnknownFigure']];
        check_same([[], false, false], $faults, "the $view layout");
    }
    return $seen['wide'] + ['narrow' => $seen['narrow']];
}

/** Prints lines, with each short hash replaced by its key in $commits. */
function print_lines(array $lines, array $commits = []): void
{
    $hashes = array_map(fn ($hash) => substr($hash, 0, 8), $commits);
    echo strtr(implode("\n", $lines), array_flip($hashes)), "\n";
}

/** Queries rise at B and fall at E, and function calls rise at D. C does not build. */
function project_with_steps(): array
{
    $project = Project::withPage(['setup' => 'test ! -e broken', 'measure' => 'counts']);
    $project->edit('library.php', '// more', 'for ($i = 0; $i < 20000; $i++) { getmypid(); } // more');
    $commits = ['A' => $project->commit('Work')];
    $commits['B'] = $project->edit('library.php', '// more', ONE_MORE_QUERY)->commit('Ask <again>');
    $project->write(['broken' => '']);
    $commits['C'] = $project->commit('Break');
    unlink("$project->folder/broken");
    $commits['D'] = $project->edit('library.php', '20000', '30000')->commit('Work more');
    $commits['E'] = $project->edit('library.php', ONE_MORE_QUERY, '// more')->commit('Ask less');
    return [$project, $commits];
}
