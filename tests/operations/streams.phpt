--TEST--
The http:// stream counts each call, and answers as it does without counting
--INI--
benchseg.count=io
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$server = start_web_server();
$site = $server->url('');
$expected = ["$site/users/?" => 3, "$site/away" => 1, "$site/missing" => 1, "$site/slow" => 1];
check_operations('http', $expected, function () use ($site) {
    check_same('answer', file_get_contents(str_replace('//', '//me:secret@', "$site/users/1?key=secret")), 'the body');
    check_same('http', stream_get_meta_data(fopen("$site/users/2#secret", 'r'))['wrapper_type'], 'the wrapper');
    check_contains('200', get_headers("$site/users/3")[0], 'the headers');
    file_get_contents("$site/away");
    check_same(false, @file_get_contents("$site/missing"), 'a failure');
    check_contains('404 Not Found', error_get_last()['message'], 'its warning');
    file_get_contents("$site/slow");
    check_between(50e6, INF, benchseg_operations()[5]['wall_ns'], 'waiting');
    file_get_contents(__FILE__);
}, 'calls');
check_same(6 + 1, filesize(scratch('hits')), 'a redirect is part of its call');

check_operations('http', ["$site/slow" => 2], function () use ($site, &$server) {
    $impatient = stream_context_create(['http' => ['timeout' => 0.001]]);
    check_same(false, @file_get_contents("$site/slow", context: $impatient), 'a server that is slow');
    $server = null;
    stream_wrapper_unregister('http') && stream_wrapper_restore('http');
    check_same(false, @file_get_contents("$site/slow"), 'a server that is down');
    check_contains('refused', error_get_last()['message'], 'its warning');
}, 'trouble');
?>
--EXPECT--
ok
