--TEST--
check holds each scenario against its budgets and a commit, and a failure hides no other
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = Project::withPage(['budgets' => ['sql_queries' => 5], 'scenarios' => [
    'home' => ['url' => '/', 'budgets' => ['peak_memory_bytes' => '8 MB']],
    'list' => ['url' => '/?n=5'],
    'script' => ['script' => 'job.php', 'args' => ['3']],
]], ['job.php' => '<?php echo str_repeat("x", $argv[1]);']);

$check = $project->document('check');
check_same([0, 'benchseg-check', true], [$check['exit'], $check['format'], $check['passed']], 'within budget');
check_same(['home', 'list', 'script'], array_keys($check['scenarios']), 'the scenarios');
check_same(['metric' => 'sql_queries', 'limit' => 5, 'actual' => 5, 'passed' => true], $check['scenarios']['list']['budgets'][0], 'a limit may be reached');
check_same(8 << 20, $check['scenarios']['home']['budgets'][1]['limit'], 'budgets are merged, and have units');
check_same('benchseg-result', $check['scenarios']['home']['result']['format'], 'a scenario has its result');
check_same(0, $project->benchseg(['check', '--against', 'main'])->status, 'an unchanged tree passes');

$project->edit('library.php', '// more', ONE_MORE_QUERY);
$check = $project->document('check');
check_same([1, true, false, true], [$check['exit'], ...array_column($check['scenarios'], 'passed')], 'one budget is broken');
check_matches('/list +FAILED +over budget: SQL queries 6, at most 5 allowed.*sql: SELECT \? +5/s', $check['report'], 'its queries');

$check = $project->document('check', '--against', 'main', '--threshold', '0', '--limit', '5', 'h*', 'script', '--html', scratch('r.html'), '--markdown', scratch('r.md'));
check_same([1, ['home', 'script']], [$check['exit'], array_keys($check['scenarios'])], 'an uncommitted change is worse');
check_same('render', $check['scenarios']['home']['comparison']['causes'][0]['name'], 'the cause');
check_matches('/`render` \(\S*library.php:3\) now causes 1 more SQL query/', $check['report'], 'the evidence');
check(!str_contains(json_encode($check, JSON_UNESCAPED_SLASHES), scratch('cache')), 'no path of a checkout is shown');
check_contains('| home | **FAILED** | 1 more SQL query (2 became 3) |', file_get_contents(scratch('r.md')), 'Markdown');
check_contains('1 of 2 scenarios failed', file_get_contents(scratch('r.html')), 'the page');
check_contains('same: included files', $project->benchseg(['check', '--against', 'main', '--metric', 'included_files'])->out, 'what was judged');
check_same(0, $project->benchseg(['check', '--against', 'main', 'home', '--threshold', '60'])->status, 'an option overrules');

file_put_contents(scratch('check.json'), json_encode($check));
check_contains('`render`', benchseg(['report', scratch('check.json'), '--label', 'home'])->out, 'a scenario can be explored later');

$name = "<b>&\"\e[2J\u{FFFF}";
$project->write(['new.php' => 'new', 'gone.php' => '<?php http_response_code(404);', 'away.php' => '<?php header("Location: /login");']);
$project->configure(['script' => 'index.php', 'scenarios' => [
    'gone' => ['script' => 'gone.php'],
    'away' => ['script' => 'away.php'],
    'moved' => ['script' => 'away.php', 'accept_status' => 302],
    'new' => ['script' => 'new.php'],
    $name => ['url' => '/'],
]]);
$check = $project->document('check', '--against', 'main', '--threshold', '0', '--junit', scratch('junit.xml'));
check_same([2, false, false, true, true, false], [$check['exit'], ...array_column($check['scenarios'], 'passed')], 'each has its own outcome');
check_contains('302', $check['scenarios']['away']['error'], 'a redirect is no measurement');
check($check['scenarios']['new']['new'], 'a page that the base lacks is new');
check(!str_contains($check['report'], "\e"), 'a name stays text');
$counts = '$x = simplexml_load_file($argv[1])->testsuite; echo "$x[tests] $x[failures] $x[errors] ", $x->testcase[4]["name"];';
if (str_contains(execute([PHP_BINARY, '-m'], ALL_EXTENSIONS)->out, 'SimpleXML')) {
    check_same('5 1 2 <b>&"\x1b[2J\xef\xbf\xbf', execute([PHP_BINARY, '-r', $counts, scratch('junit.xml')], ALL_EXTENSIONS)->out, 'JUnit XML');
}
check_contains('<failure message="1 more SQL query (2 became 3)">', file_get_contents(scratch('junit.xml')), 'a failure');

$compared = $project->document('compare', 'index.php', '--against', 'HEAD', '--counts', '-n', '10', '--check');
check_same([1, 'render'], [$compared['exit'], $compared['causes'][0]['name']], 'compare --against');
?>
--EXPECT--
ok
