--TEST--
Redis and Memcached count the commands that their servers count
--EXTENSIONS--
igbinary
msgpack
redis
memcached
--INI--
benchseg.count=io
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_programs('redis-server', 'memcached');
?>
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$server = start_redis();
$redis = new class extends Redis {
};
check_operations('cache', ['Redis::set' => 1, 'Redis::get' => 3, 'Redis::hGetAll' => 1], function () use ($redis, $server) {
    $redis->connect('127.0.0.1', $server->port);
    $redis->setOption(Redis::OPT_PREFIX, 'secret');
    $redis->set('secret', 'secret');
    check_same(['secret', false], [$redis->get('secret'), $redis->get('no secret')], 'the values');
    (new RedisArray(["127.0.0.1:$server->port"]))->get('secret');
    check_same(false, $redis->hGetAll('secret'), 'a failed command');
    check_contains('WRONGTYPE', $redis->getLastError(), 'its error');
}, 'Redis');
check_same(benchseg_current()['cache_calls'], (int) $redis->info()['total_commands_processed'], "Redis's own count");
$server = null;
check_operations('cache', ['Redis::get' => 1], fn () => check((bool) failure_of(fn () => $redis->get('a')), 'it throws'), 'down');

$server = start_memcached();
$memcached = new Memcached();
check_operations('cache', ['Memcached::set' => 1, 'Memcached::get' => 2, 'Memcached::getDelayed' => 1], function () use ($memcached, $server) {
    $memcached->addServer('127.0.0.1', $server->port);
    $memcached->set('secret', 'secret');
    check_same(['secret', false], [$memcached->get('secret'), $memcached->get('no-secret')], 'the values');
    check_same(Memcached::RES_NOTFOUND, $memcached->getResultCode(), 'the code');
    $memcached->getDelayed(['secret']) && $memcached->fetchAll();
}, 'Memcached');
$counts = current($memcached->getStats());
check_same([1, 3], [$counts['cmd_set'], $counts['cmd_get']], "memcached's own count");
?>
--EXPECT--
ok
