--TEST--
Debuggers, coverage and other profilers are turned off, however they were turned on
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
foreach (['xdebug', 'pcov', 'tideways_xhprof'] as $name) {
    skip_unless(is_file(PHP_EXTENSION_DIR . "/$name.so"), "$name is not installed for this PHP");
}
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('file_put_contents(__DIR__ . "/seen", json_encode([function_exists("xdebug_info") ? xdebug_info("mode") : [],
    (bool) ini_get("pcov.enabled"), extension_loaded("tideways_xhprof"), get_cfg_var("kept")]));');
mkdir($folder = scratch('conf.d'));
function seen(string $ini, array $options = [], array $env = []): array
{
    file_put_contents("$GLOBALS[folder]/php.ini", "$ini\r\nkept=it\r\n");
    $env += isset($env['PHPRC']) ? ['PHP_INI_SCAN_DIR' => scratch('none')] : ['PHP_INI_SCAN_DIR' => $GLOBALS['folder']];
    $environment = document(['run', $GLOBALS['script'], ...BRIEFLY, ...$options], $env)['environment'];
    return [json_decode(file_get_contents(scratch('seen'))), $environment['turned_off'], $environment['left_on']];
}
$clean = [[], false, false, 'it'];
$all = "zend_extension=xdebug\nextension=pcov\npcov.enabled=1\n Extension = \"" . PHP_EXTENSION_DIR . '/tideways_xhprof.so" ; why';

check_same([$clean, ['xdebug', 'pcov', 'tideways_xhprof'], []], seen($all), 'in a scanned file');
check_same([$clean, ['xdebug', 'pcov', 'tideways_xhprof'], []], seen($all, env: ['PHPRC' => $folder]), 'in php.ini');
check_same([$clean, ['xdebug'], []], seen("zend_extension=xdebug\nxdebug.mode=off", env: ['XDEBUG_MODE' => 'coverage']), 'by a variable');
check_same([$clean, [], []], seen('zend_extension=xdebug', env: ['XDEBUG_MODE' => 'off']), 'off already');
check_same(
    [[['coverage'], false, true, 'it'], ['pcov'], ['xdebug', 'tideways_xhprof']],
    seen($all, ['-d', 'xdebug.mode=coverage', '-d', 'extension=tideways_xhprof'], ['XDEBUG_MODE' => 'develop']),
    'kept by -d'
);
check_same([[['develop'], false, false, 'it'], [], ['xdebug']], seen('', ['-d', 'zend_extension=xdebug']), 'loaded by -d');

seen('zend_extension=xdebug');
$said = fn (string ...$arguments) => benchseg([...$arguments, $script, '-n', 2, '--warmup', 0], ['PHP_INI_SCAN_DIR' => $folder]);
check_same(1, substr_count($said('compare', '--processes', 2, $script)->out, 'Turned off for this measurement: xdebug.'), 'compare says so once');
check_contains('Turned off for this measurement: xdebug.', $said('profile')->err, 'profile says so');

$busy = script('for ($end = hrtime(true) + 1.5e9; benchseg_current()["index"] === 0 && hrtime(true) < $end;);');
mkdir(scratch('input-time'));
file_put_contents(scratch('input-time/limit.ini'), 'max_input_time=1');
check_same(0, benchseg(['run', $busy, ...BRIEFLY], ['PHP_INI_SCAN_DIR' => scratch('input-time')])->status, 'max_input_time ends no request');
?>
--EXPECT--
ok
