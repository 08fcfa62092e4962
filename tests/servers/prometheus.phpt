--TEST--
Prometheus scrapes two servers and answers a quantile across both
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_fpm('nginx', 'prometheus', 'promtool', 'setsid');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

$script = script('benchseg_label("route"); usleep((int) $_GET["us"]);');
$targets = $servers = [];
foreach ([30 => 0, 10 => 300000] as $count => $microseconds) {
    $servers[] = $php = FastCgiServer::fpm(with_benchseg(['benchseg.shared' => 1]), 'pm.max_children = 3');
    $servers[] = $web = Server::nginx($php, $script);
    $targets[] = "127.0.0.1:$web->port";
    array_map(fn () => $web->get("/?us=$microseconds"), range(1, $count));
}
$outcome = execute(['promtool', 'check', 'metrics'], input: $web->get('/metrics'));
check_same([0, ''], [$outcome->status, $outcome->err], "promtool's verdict");

copy(project('examples/prometheus/rules.yml'), scratch('rules.yml'));
file_put_contents(scratch('prometheus.yml'), strtr(file_get_contents(project('examples/prometheus/prometheus.yml')), [
    'web1.example:9253' => $targets[0], 'web2.example:9253' => $targets[1], '15s' => '1s',
]));
$port = Server::freePort();
$prometheus = new Server([
    'prometheus', '--config.file=' . scratch('prometheus.yml'), '--storage.tsdb.path=' . scratch('data'),
    "--web.listen-address=127.0.0.1:$port",
], $port);
$ask = fn ($query) => json_decode($prometheus->get('/api/v1/query?query=' . urlencode($query)), true)['data']['result'] ?? [];
$value = fn ($query) => (float) ($ask($query)[0]['value'][1] ?? NAN);

wait_until(fn () => $value('sum(benchseg_requests_total{label="route"})') === 40.0, 'both to be scraped');
$buckets = 'sum by (le) (benchseg_request_duration_seconds_bucket{label="route"})';
check_between(0, 0.25, $value("histogram_quantile(0.5, $buckets)"), "the median, which is the fast server's");
check_between(0.25, 60, $value("histogram_quantile(0.9, $buckets)"), "the 90th percentile, which is the slow one's");

preg_match_all('/expr: (.*)/', file_get_contents(scratch('rules.yml')), $found);
check_same(5, count($found[1]), 'queries in the example');
foreach ($found[1] as $query) {
    wait_until(fn () => $ask($query) !== [], "an answer to $query");
}
?>
--EXPECT--
ok
