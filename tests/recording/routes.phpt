--TEST--
Requests are grouped by the shape of their path, and by the parameter that picks the page
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
needs_programs('curl');
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$paths = ['/posts/1', '/posts/2', '/posts/3?sort=new', '/', '/?page=about', '/?page=2', '/?controller=post&action=show&id=7'];

echo costs(record(blog(''), [], ['sh', '-c', traffic(...$paths)]));
?>
--EXPECT--
GET /: passed 2 times, 3 queries
GET /?controller=post&action=show: passed, 3 queries
GET /?page=about: passed, 3 queries
GET /posts/?: passed 3 times, 7 queries
