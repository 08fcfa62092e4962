--TEST--
MediaWiki under php-cgi -T gives a run and a dump for each request
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/mediawiki.inc';
skip_unless(!MediaWiki::missing(), (string) MediaWiki::missing());
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/mediawiki.inc';

$wiki = new MediaWiki();
$options = [...MediaWiki::extensions(), ...with_opcache(), '-T', '5'];

$requests = of_kind('request', logged_runs(php_cgi(), $options, $wiki->request()));
check_same(array_fill(0, 5, '/index.php'), array_column($requests, 'label'), 'labels');
check_same(array_fill(0, 5, 200), array_column($requests, 'http_status'), 'statuses');
check_between(2 * $requests[4]['cpu_ns'], INF, $requests[0]['cpu_ns'], 'the request that compiles');
check_between(1e6, 100e6, $requests[4]['peak_memory_bytes'], 'peak memory');

// Under Valgrind, OPcache's optimizer would add several seconds to the first request.
$dumps = callgrind([php_cgi(), ...with_benchseg(), ...defines(['opcache.optimization_level' => 0]), ...$options], DUMPS_ON + $wiki->request());
check_same(['OUT.1', 'OUT.2', 'OUT.3', 'OUT.4', 'OUT.5', 'OUT.6', 'OUT'], array_keys($dumps), 'the files');
check_same('request 4 /index.php', $dumps['OUT.6']['label'], 'a label');
check_between(10e6, $dumps['OUT.2']['totals'] / 5, $dumps['OUT.6']['totals'], 'a steady request');
check_between(0.98, 1.02, $dumps['OUT.6']['totals'] / $dumps['OUT.5']['totals'], 'two steady requests');
?>
--EXPECT--
ok
