--TEST--
A leak in libxml is not blamed on a job that sends a query, or that frees what it parsed
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
skip_unless(is_file(PHP_EXTENSION_DIR . '/dom.so'), 'the extension dom is not installed');
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

$worker = script('$db = new SQLite3(":memory:");
    ($log = new DOMDocument())->loadXML("<log/>");
    for ($i = 0;; $i++) {
        benchseg_begin("keep"); $log->documentElement->appendChild($log->createElement("entry", str_repeat("x", 5000)));
        benchseg_begin("read"); $db->querySingle("SELECT $i");
        benchseg_begin("parse"); (new DOMDocument())->loadXML("<a><b>text</b></a>");
    }');
echo leaks_of($worker, ALL_EXTENSIONS);
?>
--EXPECTF--
keep leaks 5.%d KiB a job outside PHP's heap (%s).
A library such as libxml or SQLite holds that memory, so no profile shows it. Look for a document, a statement or a connection that outlives the job.
