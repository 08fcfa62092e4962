--TEST--
A status or a redirect is sent in the same way, however the page sets it
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$ways = ['header("Location: /login");', 'header("HTTP/1.1 410 Long Gone");', 'header("Status: 404 Not Here");',
    'http_response_code(304);', 'http_response_code(299);', 'flush(); setcookie("late", "1");'];
foreach ($ways as $code) {
    echo trim(response_both_ways(script($code))), "\n\n";
}
?>
--EXPECT--
Status: 302 Found
Location: /login
Content-type: text/html; charset=UTF-8

Status: 410 Long Gone
Content-type: text/html; charset=UTF-8

Status: 404 Not Here
Content-type: text/html; charset=UTF-8

Status: 304 Not Modified

Status: 299
Content-type: text/html; charset=UTF-8

Set-Cookie: late=1
Content-type: text/html; charset=UTF-8
