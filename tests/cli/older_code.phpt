--TEST--
The code on disk is measured, never a cached or preloaded copy of other code
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(has_opcache(), 'no OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

mkdir($folder = scratch('conf.d'));
mkdir(scratch('cache'));
$env = ['PHP_INI_SCAN_DIR' => $folder];
file_put_contents("$folder/cache.ini", 'opcache.file_cache=' . scratch('cache') . "\nopcache.file_cache_only=1\n");
$printed = function (string $word, array $options) use ($env) {
    $result = document(['run', script("echo '$word';", 'page.php'), ...BRIEFLY, '--save-output', scratch('out'), ...$options], $env);
    return [file_get_contents(scratch('out/output.txt')), $result['environment']['turned_off'], $result['environment']['left_on']];
};
$keep = ['-d', 'opcache.file_cache=' . scratch('cache')];
check_same(['old', [], ['opcache.file_cache']], $printed('old', $keep), 'a cache that -d keeps');
check_same(['new', ['opcache.file_cache'], []], $printed('new', []), 'a cache in php.ini');

$user = function_exists('posix_geteuid') ? posix_getpwuid(posix_geteuid())['name'] : trim(execute(['id', '-un'])->out);
file_put_contents("$folder/cache.ini", 'opcache.preload=' . script('function preloaded() {}') . "\nopcache.preload_user=$user\n");
$code = 'echo function_exists("preloaded") ? "preloaded" : "plain";';
$compared = fn (string ...$scripts) => benchseg(['compare', ...$scripts, ...BRIEFLY, '--expect-text', 'preloaded'], $env)->status;
check_same([0, 2], [$compared($a = script($code), $a), $compared($a, script($code))], 'preloading serves one script only');
?>
--EXPECT--
ok
