--TEST--
A form is posted again with each request
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

file_put_contents(scratch('body'), 'title=a%26b&tags[]=1&tags[]=2');
echo response_both_ways(script('echo json_encode([$_POST, $_REQUEST]);'), ['--post', scratch('body'), '--url', '/?id=7']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

[{"title":"a&b","tags":["1","2"]},{"id":"7","title":"a&b","tags":["1","2"]}]
