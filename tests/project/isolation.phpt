--TEST--
Each side measures its own code and data, whatever is copied, linked or written
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$against = fn (Project $project) => $project->document('check', '--against', 'main', '--threshold', '0');

$front = str_replace('/library.php', '/lib/library.php', FRONT_PAGE) . 'require __DIR__ . "/lib/local.php";';
$project = Project::withPage(['copy' => './lib/'], ['index.php' => $front, 'lib/library.php' => LIBRARY, 'lib/local.php' => '', '.gitignore' => 'local.php']);
check_same(1, $against($project->edit('lib/library.php', '// more', ONE_MORE_QUERY))['exit'], 'a copied folder with tracked files');

$project = Project::withPage([], ['index.php' => str_replace('/library.php', '/link/library.php', FRONT_PAGE), 'lib/library.php' => LIBRARY]);
symlink("$project->folder/lib", "$project->folder/link");
$project->commit('Link');
check_same(1, $against($project->edit('lib/library.php', '// more', ONE_MORE_QUERY))['exit'], 'an absolute link');

$project = Project::withPage();
$project->configure(['scenarios' => ['home' => ['script' => "$project->folder/index.php"]]]);
check_same(1, $against($project->edit('library.php', '// more', ONE_MORE_QUERY))['exit'], 'an absolute script');

$site = <<<'PHP'
    <?php
    match ($_POST ? $_SERVER['REQUEST_URI'] : '') {
        '/search' => array_map('strrev', glob(__DIR__ . '/*.row')),
        '/say' => print('old'),
        default => http_response_code(404),
    };
    PHP;
$posts = ['script' => 'index.php', 'body' => 'a=1', 'scenarios' => [
    'add' => ['url' => '/add'],
    'search' => ['url' => '/search'],
    'say' => ['url' => '/say', 'expect_text' => 'new'],
]];
$project = new Project(['index.php' => $site], $posts);
$project->edit('index.php', "print('old'),", "print('new'), '/add' => touch(__DIR__ . '/' . uniqid() . '.row'),");
['add' => $add, 'search' => $search, 'say' => $say] = $against($project)['scenarios'];
check_same([true, true], [$add['new'], $search['passed']], 'what one scenario writes does not reach the next');
check_contains('"new"', $say['error'] ?? '', 'a POST that fails in the base is not new because a GET gives 404');

$project = Project::withPage(
    ['setup' => "php -n -r 'time_sleep_until(time() + 1.05); touch(\"view\");'"],
    ['index.php' => '<?php filemtime(__DIR__ . "/view") < time() || throw new Exception("it is compiled again");'],
);
check_same(0, $project->benchseg(['check'])->status, 'no request runs in the second in which a template was written');

$leaky = '<?php function connect($password) { throw new Exception(); } connect(getenv("PASSWORD"));';
$project = new Project(['index.php' => $leaky], [
    'script' => 'index.php',
    'define' => ['zend.exception_ignore_args' => 0, 'zend.exception_string_param_max_len' => 15],
    'scenarios' => ['trace' => ['env' => ['PASSWORD' => '${LONG}']], 'shell' => ['setup' => 'echo "using $TOKEN"; false']],
], ['LONG' => 'hunter2-correct-horse', 'TOKEN' => 's3cr3t']);
$report = $project->benchseg(['check'])->out;
check_matches("/connect\('\*\*\*\.\.\.'\).*using \*\*\*/s", $report, 'secrets in a stack trace, and in a shell command');
?>
--EXPECT--
ok
