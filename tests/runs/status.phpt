--TEST--
A request has the status that PHP sends, however the script set it
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$ways = [
    'header("Status: 500 Down");' => 500,
    'header("status:404");' => 404,
    'header("Status: 503"); header("Status: 404", false);' => 503,
    'header("Status: 500"); http_response_code(404);' => 500,
    'header("Status: 500"); header_remove("Status");' => 200,
    'header("Status: 301"); header("Location: /new");' => 301,
    'header("HTTP/1.1 200 OK"); header("Status: 500");' => 500,
    'header("HTTP/1.1 404 Not Found"); header("Status: 500");' => 404,
    'header("HTTP/1.1 500 Down"); @http_response_code(404);' => 500,
    'header("Status-Page: 500"); header("Set-Cookie: a=500");' => 200,
    'header("X-Reason: none", true, 502);' => 502,
];
foreach ($ways as $code => $status) {
    preg_match('/^Status: ?(\d+)/mi', execute([php_cgi(), '-n', script($code)])->out, $sent);
    check_same([$status, $status], [(int) ($sent[1] ?? 200), requests(1, $code)[0]['http_status']], $code);
}
$late = 'echo "half a page"; flush(); @http_response_code(500);';
check_same(PHP_VERSION_ID < 80300 ? 500 : 200, requests(1, $late)[0]['http_status'], 'a 500 that came too late, which PHP 8.3 refuses');
?>
--EXPECT--
ok
