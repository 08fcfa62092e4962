--TEST--
A page sees the same $_SERVER as under php-cgi, with the scheme and host of its URL
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('foreach ($_SERVER as $name => $value) {
    echo preg_match("/^(REQUEST_TIME|arg|PHP_INI|PHPRC|PATH$|[A-Z]+SAN_|LD_|USE_ZEND|ZEND_)/", $name) ? "" : "$name=$value\n";
}', 'index.php');
echo response_both_ways($page, ['--url', 'https://shop.example:8443/index.php/a%20b/c?-s&page=2']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

REQUEST_METHOD=GET
GATEWAY_INTERFACE=CGI/1.1
SERVER_SOFTWARE=benchseg
SERVER_PROTOCOL=HTTP/1.1
REDIRECT_STATUS=200
SERVER_ADDR=127.0.0.1
REMOTE_ADDR=127.0.0.1
REMOTE_PORT=49152
HTTP_HOST=shop.example:8443
SERVER_NAME=shop.example
SERVER_PORT=8443
REQUEST_SCHEME=https
HTTPS=on
SCRIPT_NAME=/index.php
SCRIPT_FILENAME=SCRATCH/index.php
DOCUMENT_ROOT=SCRATCH
PATH_INFO=/a b/c
REQUEST_URI=/index.php/a%20b/c?-s&page=2
QUERY_STRING=-s&page=2
PHP_SELF=/index.php/a b/c
