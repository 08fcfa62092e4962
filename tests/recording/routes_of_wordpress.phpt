--TEST--
A request of WordPress is named for its kind of page
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
require __DIR__ . '/../support/manual.inc';
needs_programs('curl');
needs_for_recipe('mysqli', '/usr/share/wordpress/wp-content/themes/twentytwentythree', '/usr/sbin/mariadbd');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';
require __DIR__ . '/../support/operations.inc';

$server = start_mariadb();
$project = blog('');
execute(['cp', '-rL', '/usr/share/wordpress/.', "$project->folder/public"]);
$project->write(['public/wp-config.php' => file_get_contents(project('examples/wordpress/wp-config.php'))]);
$project->edit('public/wp-config.php', "dirname(__DIR__) . '/db/socket'", var_export(scratch('socket'), true));
$project->edit('public/wp-config.php', "'http://blog.example'", '"http://$_SERVER[HTTP_HOST]"');
execute(['mariadb-admin', '--no-defaults', '--socket=' . scratch('socket'), 'create', 'wordpress']);
execute([PHP_BINARY, project('examples/wordpress/seed.php'), "$project->folder/public"], ALL_EXTENSIONS);

$paths = ['/', '/?p=5', '/?p=6', '/?s=oak', '/?cat=1', '/?p=999', '/?rest_route=/wp/v2/posts/5'];
$routes = record($project, [], ['sh', '-c', traffic(...$paths)])['routes'];

print_r(array_map(fn ($route) => $route['count'], $routes));
?>
--EXPECT--
Array
(
    [home] => 1
    [single] => 2
    [search] => 1
    [category] => 1
    [404] => 1
    [GET /?rest_route=/wp/v2/posts/?] => 1
)
