--TEST--
Every message that the troubleshooting page quotes is in the source, word for word
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

$files = new RecursiveIteratorIterator(new RecursiveDirectoryIterator(project('src')));
$paths = [project('benchseg.c'), ...preg_grep('/\.[ch]$/', array_keys(iterator_to_array($files)))];
$source = implode(array_map('file_get_contents', $paths));
// As the compiler and printf() would: join neighbouring strings, and undo their escapes.
$source = strtr(preg_replace('/(?<!\\\\)"(?: PRI\w+)?[\s\\\\]+"/', '', $source), ['\"' => '"', '%%' => '%']);

preg_match_all('/^> (.+)/m', file_get_contents(project('docs/troubleshooting.md')), $quotations);
check(count($quotations[1]) >= 10, 'the page quotes messages');
foreach ($quotations[1] as $message) {
    $fixed_parts = array_map(fn ($part) => preg_quote($part, '/'), explode('…', $message));
    // What varies is one or more conversions of printf().
    $pattern = '/' . implode('%[^\n]{0,30}?', $fixed_parts) . '/';
    check(preg_match($pattern, $source) === 1, "the source has: $message");
}
?>
--EXPECT--
ok
