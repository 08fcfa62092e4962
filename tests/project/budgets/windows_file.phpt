--TEST--
A byte order mark, tabs and CRLF are kept
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$top = '"script": "index.php", "measure": "counts", "budgets": {"sql_queries": 1}';
$text = updated_text("\u{feff}{\r\n\t$top,\r\n\t\"scenarios\": {\r\n\t\t\"home\": {}\r\n\t}\r\n}\r\n");
echo strtr($text, ["\u{feff}" => 'BOM', "\t" => '--->', "\r" => ' CR', $top => '...']);
?>
--EXPECT--
BOM{ CR
--->..., CR
--->"scenarios": { CR
--->--->"home": { CR
--->--->--->"budgets": { CR
--->--->--->--->"sql_queries": 4 CR
--->--->--->} CR
--->--->} CR
--->} CR
} CR
