<?php

// Real servers on loopback, for as long as the test runs. bench/ uses this too.

require_once __DIR__ . '/all.inc';
require_once __DIR__ . '/fastcgi.inc';

final class Server
{
    private mixed $process;

    public function __construct(array $command, public int $port)
    {
        $output = ['file', scratch("$port.out"), 'a'];
        // Apache signals its whole process group when it stops.
        $this->process = start(['setsid', ...$command], [], [['file', '/dev/null', 'r'], $output, $output]);
        wait_until(function () use ($port) {
            proc_get_status($this->process)['running'] || throw new RuntimeException($this->output());
            return (bool) @fsockopen('127.0.0.1', $port);
        }, "$command[0] to listen");
    }

    /** One below the range from which the system takes the ports of clients. */
    public static function freePort(): int
    {
        do {
            $port = random_int(15000, 30000);
        } while (!@stream_socket_server("tcp://127.0.0.1:$port"));
        return $port;
    }

    /** Serves $script for every URL, and examples/prometheus/metrics.php as its example says. */
    public static function nginx(FastCgiServer $php, string $script): self
    {
        $port = self::freePort();
        $server = strtr(file_get_contents(project('examples/prometheus/nginx.conf')), [
            'listen 9253' => "listen 127.0.0.1:$port",
            '/srv/monitoring' => project('examples/prometheus'),
            '/run/php/php-fpm.sock' => $php->socket,
            'return 404;' => "include /etc/nginx/fastcgi_params; fastcgi_param SCRIPT_FILENAME $script;
                fastcgi_next_upstream off; fastcgi_pass unix:$php->socket;",
        ]);
        return self::nginxWith($server, $port);
    }

    /** Serves a folder as Debian's own configuration does, with index.php for any other URL. */
    public static function nginxSite(FastCgiServer $php, string $root): self
    {
        $port = self::freePort();
        copy('/etc/nginx/fastcgi.conf', scratch('fastcgi.conf'));
        return self::nginxWith("server { listen 127.0.0.1:$port; server_name localhost; root $root;
            location / { try_files \$uri /index.php\$is_args\$args; }
            location ~ \\.php(/|$) { include /etc/nginx/snippets/fastcgi-php.conf; fastcgi_pass unix:$php->socket; }
        }", $port);
    }

    /** The same with Apache's own PHP. */
    public static function apacheSite(string $root): self
    {
        $port = self::freePort();
        $stem = scratch("apache$port");
        $load = fn ($name) => "LoadModule {$name}_module /usr/lib/apache2/modules/mod_$name.so";
        file_put_contents("$stem.conf", implode("\n", [
            "ServerName localhost\nListen 127.0.0.1:$port\nPidFile $stem.pid\nErrorLog $stem.log",
            ...array_map($load, ['mpm_prefork', 'authz_core', 'dir']),
            'LoadModule php_module ' . glob('/usr/lib/apache2/modules/libphp*.so')[0],
            "User #65534\nGroup #65534\nDocumentRoot $root\nDirectoryIndex index.php\nFallbackResource /index.php",
            "<Files *.php>\nSetHandler application/x-httpd-php\n</Files>\n",
        ]));
        return new self([find_program('apache2'), '-DFOREGROUND', '-f', "$stem.conf"], $port);
    }

    private static function nginxWith(string $server, int $port): self
    {
        $stem = scratch("nginx$port");
        $uses = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'];
        $folders = array_map(fn ($use) => "{$use}_temp_path $stem;", $uses);
        file_put_contents("$stem.conf", "daemon off; master_process off; pid $stem.pid; events {}
            http { access_log $stem.log; keepalive_requests 1000000; " . implode(' ', $folders) . " $server }");
        return new self([find_program('nginx'), '-e', 'stderr', '-c', "$stem.conf"], $port);
    }

    public function url(string $path): string
    {
        return "http://127.0.0.1:$this->port$path";
    }

    public function get(string $path, array $headers = [], string $method = 'GET', string $body = ''): string
    {
        $request = ['ignore_errors' => true, 'header' => $headers, 'method' => $method, 'content' => $body];
        $context = stream_context_create(['http' => $request]);
        return (string) @file_get_contents($this->url($path), context: $context);
    }

    public function signal(int $signal): void
    {
        proc_terminate($this->process, $signal);
    }

    public function output(): string
    {
        return file_get_contents(scratch("$this->port.out"));
    }

    public function __destruct()
    {
        proc_terminate($this->process);
        proc_close($this->process);
    }
}

/** Starts wrk, which sends exactly $count requests over each connection. It ends with proc_close(). */
function start_load(Server $server, int $connections, int $count): mixed
{
    file_put_contents(scratch('wrk.lua'), "local answers = 0
        function response()
            answers = answers + 1
            if answers == $count then
                wrk.thread:stop()
                local done = io.open('" . scratch('wrk.done') . "', 'a'); done:write('.'); done:close()
            end
        end");
    file_put_contents(scratch('wrk.done'), '');
    $command = ['wrk', "-t$connections", "-c$connections", '-d1h', '--timeout', '60s', '-s', scratch('wrk.lua')];
    return start([...$command, $server->url('/load')], [], [1 => ['file', scratch('wrk.out'), 'w']]);
}

/** Calls $meanwhile again and again until wrk is done, and returns wrk's report. */
function under_load(Server $server, int $connections, int $count, callable $meanwhile): string
{
    $wrk = start_load($server, $connections, $count);
    while (strlen(file_get_contents(scratch('wrk.done'))) < $connections && proc_get_status($wrk)['running']) {
        $meanwhile();
    }
    proc_terminate($wrk, 2);
    proc_close($wrk);
    return file_get_contents(scratch('wrk.out'));
}

/** Prometheus's text as a map from each series to its value. */
function series(string $text): array
{
    preg_match_all('/^([^#].*) (\S+)$/m', $text, $found);
    $series = array_combine($found[1], array_map('floatval', $found[2]));
    return count($series) === count($found[1]) ? $series : throw new RuntimeException('a series comes twice');
}

/**
 * A script whose every run proves itself whole: its label repeats its pid and index, and its status follows
 * from the index. For /torn it answers how many runs the ring has, and how many of them are not whole.
 */
function self_checking_script(): string
{
    return script('$label = fn ($run) => str_repeat("$run[pid].$run[index] ", 12);
        $run = benchseg_current();
        benchseg_label($label($run));
        http_response_code(200 + $run["index"] % 3);
        if ($run["label"] === "/torn") {
            $runs = array_filter(benchseg_runs(), fn ($run) => $run["kind"] === "request"
                && $run["label"] !== "metrics");
            $torn = array_filter($runs, fn ($run) => $run["label"] !== $label($run)
                || $run["http_status"] !== 200 + $run["index"] % 3);
            echo json_encode([count($runs), count($torn)]);
        }');
}

function requests_counted(Server $server): int
{
    $series = series($server->get('/metrics'));
    $is_load = fn ($name) => str_starts_with($name, 'benchseg_requests_total') && !str_contains($name, '"metrics"');
    return (int) array_sum(array_filter($series, $is_load, ARRAY_FILTER_USE_KEY));
}

/** A folder of small profiles that an earlier server has left. */
function folder_of_profiles(int $files): string
{
    mkdir($folder = scratch(uniqid('profiles')));
    for ($i = 1; $i <= $files; $i++) {
        file_put_contents("$folder/benchseg-" . (10 ** 15 + $i) . '-1-0.json', '{}');
    }
    return $folder;
}

/** The mean for a request that writes its profile to a full folder, in a worker that has just started. */
function system_calls_per_profile(int $files, int $requests): int
{
    $settings = ['benchseg.profile' => 'trace', 'benchseg.profile_dir' => folder_of_profiles($files)];
    $php = [php_cgi(), ...with_benchseg($settings + ['benchseg.profile_max_files' => $files])];
    $calls = function (int $requests) use ($php): int {
        execute(['strace', '-e', '!%memory', '-o', scratch('calls'), ...$php, '-T', "$requests", script('')]);
        return substr_count(file_get_contents(scratch('calls')), "\n");
    };
    $calls(1);
    return (int) round(($calls(1 + $requests) - $calls(1)) / $requests);
}

function needs_fpm(string ...$programs): void
{
    skip_unless(FastCgiServer::fpmProgram() !== null, 'php-fpm is not installed for this PHP');
    needs_programs(...$programs);
}
