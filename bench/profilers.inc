<?php

// What a profiler adds to a request, start, stop and result included.

require_once __DIR__ . '/common.inc';

final class Contender
{
    public array $options;

    /** $start and $stop are PHP statements, run before the script and at shutdown. */
    public function __construct(array $options, string $start = '', string $stop = '')
    {
        $prepend = script("register_shutdown_function(function () { $stop }); $start");
        $this->options = [...$options, ...with_opcache(), '-d', "auto_prepend_file=$prepend"];
    }
}

final class Workload
{
    public function __construct(public array $options, public array $env)
    {
    }

    public static function ofMediaWiki(): self
    {
        return new self(MediaWiki::extensions(), mediawiki()->request());
    }

    public static function ofScript(string $code): self
    {
        return new self([], ['REQUEST_METHOD' => 'GET', 'REDIRECT_STATUS' => '200', 'SCRIPT_FILENAME' => script($code)]);
    }

    public function instructions(Contender $contender): float
    {
        $command = [php_cgi(), ...with_benchseg(), ...$this->options, ...$contender->options, '-T', '8'];
        return median(array_column(array_slice(callgrind($command, DUMPS_ON + $this->env), 4, 5), 'totals'));
    }

    /**
     * Each contender's wall time over the first's. Their processes run in turn, many times over.
     *
     * @param array<string, Contender> $contenders
     * @return array<string, float>
     */
    public function wallRatios(array $contenders, int $rounds = 15): array
    {
        $ratios = [];
        for ($round = 0; $round < $rounds; $round++) {
            $times = array_map(function (Contender $contender): float {
                $runs = logged_runs(php_cgi(), [...$this->options, ...$contender->options, '-T', '25'], $this->env);
                if (array_filter(array_column($runs, 'failed'))) {
                    throw new RuntimeException('a request failed');
                }
                return median(array_column(array_slice(of_kind('request', $runs), 5), 'wall_ns'));
            }, $contenders);
            foreach ($times as $name => $time) {
                $ratios[$name][] = $time / reset($times);
            }
        }
        return array_map(median(...), $ratios);
    }
}

function peer(string $extension, string $package): array
{
    if (!loading($extension)) {
        fwrite(STDERR, "This benchmark needs Debian's $package. After installing it, run phpdismod on it.\n");
        exit(2);
    }
    return loading($extension);
}
