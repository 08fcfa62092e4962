--TEST--
A square that the base lacks is a new finding, and its query for each item is an old one
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';
require __DIR__ . '/growth.inc';

$check = Project::withPage(SIZED_PAGE)->edit('library.php', '// more', PAIRS)->document('check', '--against', 'main');
$home = $check['scenarios']['home'];

show_growth($home['comparison']['a'], 'function_calls');
show_growth($home, 'function_calls');
show_growth_findings($home);
echo substr_count($check['report'], 'The working tree grows with the square of the size. At size 400'), " outlook\n";
?>
--EXPECT--
(request): 32, 62, 122 is linear
load: 30, 60, 120 is linear
(request): 132, 462, 1722 is quadratic
render: 101, 401, 1601 is quadratic
load: 30, 60, 120 is linear
SELECT ? runs once more for each item: 10, 20 and 40 SQL queries at sizes 10, 20 and 40 (load)
new: render grows with the square of the size, in its calls of strrev: 101, 401 and 1,601 function calls at sizes 10, 20 and 40 (render)
1 outlook
