--TEST--
The manual's PHPUnit test passes, and fails with the query that is to blame
--EXTENSIONS--
pdo
pdo_sqlite
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_for_recipe('pdo_sqlite', '/usr/bin/phpunit');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

execute(['cp', '-r', project('examples/blog'), scratch('blog')]);
execute([PHP_BINARY, scratch('blog/seed.php')]);
$phpunit = fn (string $count) => execute([
    PHP_BINARY, ...defines(['extension' => project('modules/benchseg.so'), 'benchseg.count' => $count]),
    '/usr/bin/phpunit', '--do-not-cache-result', scratch('blog/QueriesTest.php'),
], ALL_EXTENSIONS, directory: scratch());

check_contains('OK (1 test', $phpunit('io')->out, 'as it is');
check_contains('null is identical to 2', $phpunit('')->out, 'without counting');
file_put_contents(scratch('blog/Post.php'), str_replace('self::loadTags($db, $posts);', '', file_get_contents(scratch('blog/Post.php'))));
check_contains('20 times from Post::tags: SELECT name FROM tag WHERE post_id = ?', $phpunit('io')->out, 'with a loop');

preg_match('/^    public function test.*^    \}$/ms', file_get_contents(project('examples/blog/QueriesTest.php')), $method);
check_contains($method[0], file_get_contents(project('docs/how-to/measure-from-code.md')), 'the manual');
?>
--EXPECT--
ok
