--TEST--
The page of a bisection says which commits were compared, and which were skipped
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$project = Project::withPage(['setup' => 'test ! -e broken', 'measure' => 'counts']);
$commits = ['A' => $project->git('rev-parse', 'HEAD'), 'B' => $project->commit('Harmless')];
$project->write(['broken' => '']);
$commits['C'] = $project->commit('Break');
$commits['D'] = $project->edit('library.php', '// more', ONE_MORE_QUERY)->commit('Ask <again>');
unlink("$project->folder/broken");
$commits['E'] = $project->commit('Mend');
$commits['F'] = $project->commit('Harmless too');
$found = $project->document('bisect', $commits['A'], 'main', '--html', $page = scratch('page.html'));
$seen = look_at($page);

print_lines(array_slice($seen['firstScreen'], 0, 4), $commits);
$before_functions = strstr(strstr($seen['text'], 'The commits that'), 'What changed most', true);
print_lines(array_filter(explode("\n", strtr($before_functions, "\t", '|'))), $commits);
echo array_search($found['previous'], $commits), ' ', json_encode(array_column($found['compared'], 'value')), "\n";
?>
--EXPECT--
E is the first commit that is worse and could be measured: Mend
In the scenario "home", SQL queries went from 2 at B to 3 at E.
It may instead be C, which was skipped: Break
It may instead be D, which was skipped: Ask <again>
The commits that were compared
6 measurements for 5 commits, from A to F.
commit|SQL queries|result|subject
A|2||Start
B|2|last good|Harmless
C|-|skipped|Break
D|-|skipped|Ask <again>
E|3|first worse|Mend
F|3||Harmless too
Skipped C: C does not build: "test ! -e broken" exited with status 1
Skipped D: D does not build: "test ! -e broken" exited with status 1
B [2,2,null,null,3,3]
ok
