--TEST--
curl counts each transfer, alone or beside others
--EXTENSIONS--
curl
--INI--
benchseg.count=io
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

function transfer(string $url): CurlHandle
{
    curl_setopt_array($handle = curl_init($url), [CURLOPT_RETURNTRANSFER => true, CURLOPT_PROXY => '']);
    return $handle;
}

$server = start_web_server();
$site = $server->url('');
check_operations('http', ["$site/users/?" => 2, "$site/other" => 1], function () use ($site) {
    $handle = transfer(str_replace('//', '//me:secret@', "$site/users/1?key=secret"));
    check_same(['answer', 'answer'], [curl_exec($handle), curl_exec($handle)], 'the body');
    curl_setopt($handle, CURLOPT_URL, "$site/other");
    curl_exec($handle);
    check_contains('must be of type CurlHandle', failure_of(fn () => curl_exec('secret')), 'a wrong argument');
}, 'one at a time');

check_operations('http', ["$site/slow" => 2], function () use ($site) {
    $multi = curl_multi_init();
    curl_multi_add_handle($multi, $first = transfer("$site/slow"));
    curl_multi_add_handle($multi, transfer("$site/slow?secret"));
    check_same(CURLM_ADDED_ALREADY, curl_multi_add_handle($multi, $first), 'adding one twice');
    while (curl_multi_exec($multi, $running) === CURLM_OK && $running) {
        curl_multi_select($multi);
    }
    check_same('answer', curl_multi_getcontent($first), 'the body');
    check_between(20e6, INF, min(array_column(benchseg_operations(), 'wall_ns')), 'each has a part of the waiting');
}, 'together');
check_same(filesize(scratch('hits')), benchseg_current()['http_calls'], 'the requests that the server saw');

check_operations('http', ["$site/away" => 2, "$site/" => 1, "$site/other" => 1], function () use ($site) {
    curl_setopt($handle = transfer("$site/away"), CURLOPT_FOLLOWLOCATION, true);
    curl_exec($handle) && curl_exec($handle);
    curl_setopt_array($handle, [CURLOPT_URL => "$site/"]);
    curl_exec($handle);
    $handle = null;
    curl_exec(transfer("$site/other"));
}, 'a handle that has followed a redirect');

$server = null;
check_operations('http', ["$site/" => 1], function () use ($site) {
    check_same([false, CURLE_COULDNT_CONNECT], [curl_exec($handle = transfer("$site/")), curl_errno($handle)], 'the error');
}, 'a server that is down');
?>
--EXPECT--
ok
