--TEST--
A form is posted with the origin of its page, unless the scenario names another
--SKIPIF--
<?php
require __DIR__ . '/site.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$login = ['url' => 'https://shop.example/in', 'form' => ['user' => 'ci']];
show_requests([
    '/in' => 'echo "<form action=/check><input name=user></form>"',
], [
    'page' => ['before' => [$login]],
    'given' => ['before' => [$login + ['header' => 'Origin: https://other.example']]],
], seen: '$_SERVER["HTTP_ORIGIN"]');
?>
--EXPECT--
page: /check https://shop.example
given: /check https://other.example
