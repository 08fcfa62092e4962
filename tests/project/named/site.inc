<?php

require __DIR__ . '/../../support/all.inc';

/** A site whose scenario "admin" logs in, and then sends a query for each row that the seed has made. */
function site_with_login(array $admin = [], array $settings = []): Project
{
    $page = <<<'PHP'
        <?php
        require __DIR__ . '/library.php';
        if ($_POST) {
            exit(setcookie('session', $_POST['user']) ? 'Welcome' : '');
        }
        if (!isset($_COOKIE['session'])) {
            exit($_SERVER['REQUEST_URI'] === '/login' ? '<form method=post></form>' : header('Location: /login'));
        }
        file_put_contents('visits.txt', '.', FILE_APPEND);
        echo render(new PDO('sqlite::memory:'), (int) file_get_contents(getenv('ROWS_FILE')));
        echo " for $_COOKIE[session] in ", $_SERVER['HTTP_ACCEPT_LANGUAGE'] ?? '', $_COOKIE['theme'] ?? '';
        PHP;
    $admin += ['url' => '/admin', 'before' => [['url' => '/login', 'form' => ['user' => 'jane']]]];
    $settings += [
        'seed' => 'echo ${BENCHSEG_SIZE:-3} >rows.txt',
        'env' => ['ROWS_FILE' => 'rows.txt'],
        'measure' => 'counts',
        'scenarios' => ['admin' => $admin, 'anonymous' => ['url' => '/admin']],
    ];
    return Project::withPage($settings, ['index.php' => $page]);
}

/** The calls of load() in the profile of "admin". */
function profiled_loads(Project $project, string ...$options): string
{
    $outcome = $project->benchseg(['profile', '--scenario', 'admin', '--include', 'load', ...$options]);
    $is_found = preg_match('/^(admin[^;\n]*).*^  load +(\d+)/ms', $outcome->out, $found);
    return $is_found ? "$found[1]: $found[2] calls\n" : "$outcome->err$outcome->out";
}
