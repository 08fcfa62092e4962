--TEST--
A full disk loses profiles, with one warning, and no request
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_programs('unshare');
skip_unless(execute(['unshare', '-rm', 'mount', '-t', 'tmpfs', 'none', scratch()])->status === 0, 'no right to mount');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

mkdir($folder = scratch('small'));
$settings = ['benchseg.profile' => 'trace', 'benchseg.profile_dir' => $folder];
$outcome = execute([
    'unshare', '-rm', 'sh', '-c', 'mount -t tmpfs -o size=16k none "$0" && "$@" && ls -A "$0"', $folder,
    php_cgi(), ...with_benchseg($settings), '-q', '-T', '10', script('echo benchseg_status()["profiles_lost"];'),
]);
check_matches('/^0000012345(benchseg-[\d-]+\.json\n){4}$/', $outcome->out, 'ten answers, and four whole files');
check_same(1, substr_count($outcome->err, 'No space left on device'), 'warnings');
?>
--EXPECT--
ok
