<?php

// Projects in git repositories, for the commands that read benchseg.json. bench/ uses this too.

require_once __DIR__ . '/processes.inc';

/** A page with a query for each of ?n items, and a place for more code. */
const LIBRARY = <<<'PHP'
    <?php
    function load(PDO $db) { return $db->query('SELECT 1')->fetchColumn(); }
    function render(PDO $db, int $count) {
        for ($i = 0; $i < $count; $i++) { load($db); }
        // more
        return 'the page';
    }
    PHP;
const FRONT_PAGE = <<<'PHP'
    <?php
    require __DIR__ . '/library.php';
    echo render(new PDO('sqlite::memory:'), (int) ($_GET['n'] ?? 2));
    PHP;
const ONE_MORE_QUERY = '$db->query("SELECT 2"); // more';

final class Project
{
    public string $folder;
    /** A command that benchseg is run under. */
    public array $wrapper = [];

    /** $settings become benchseg.json, with few requests so that a test is quick. */
    public function __construct(array $files, ?array $settings, public array $env = [], ?string $folder = null)
    {
        $this->folder = $folder ?? scratch('project-' . bin2hex(random_bytes(4)));
        is_dir($this->folder) || mkdir($this->folder);
        $this->write($files);
        $settings === null || $this->configure($settings);
        $this->git('init', '-q', '-b', 'main');
        $this->commit('Start');
    }

    public static function withPage(array $settings = [], array $files = []): self
    {
        $settings += ['script' => 'index.php', 'scenarios' => ['home' => ['url' => '/']]];
        return new self($files + ['index.php' => FRONT_PAGE, 'library.php' => LIBRARY], $settings);
    }

    public function configure(array $settings): void
    {
        $this->write(['benchseg.json' => json_encode($settings + ['runs' => 10, 'warmup' => 1])]);
    }

    public function write(array $files): void
    {
        foreach ($files as $name => $text) {
            is_dir(dirname("$this->folder/$name")) || mkdir(dirname("$this->folder/$name"), recursive: true);
            file_put_contents("$this->folder/$name", $text);
        }
    }

    public function edit(string $name, string $old, string $new): self
    {
        $text = file_get_contents("$this->folder/$name");
        str_contains($text, $old) || throw new RuntimeException("$name does not have: $old");
        $this->write([$name => str_replace($old, $new, $text)]);
        return $this;
    }

    public function git(string ...$arguments): string
    {
        $settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'protocol.file.allow=always'];
        $outcome = execute(['git', ...$settings, ...$arguments], directory: $this->folder);
        return $outcome->status === 0 ? trim($outcome->out) : throw new RuntimeException($outcome->err);
    }

    /** Returns its hash. */
    public function commit(string $subject): string
    {
        $this->git('add', '-A');
        $this->git('commit', '-q', '--allow-empty', '-m', $subject);
        return $this->git('rev-parse', 'HEAD');
    }

    public function environment(): array
    {
        return $this->env + ['PATH' => dirname(php_cgi()) . ':' . getenv('PATH'), 'XDG_CACHE_HOME' => scratch('cache')];
    }

    public function benchseg(array $arguments, string $subfolder = '.'): Outcome
    {
        $command = [...$this->wrapper, project('bin/benchseg'), ...array_map('strval', $arguments)];
        return execute($command, $this->environment(), directory: "$this->folder/$subfolder");
    }

    /** The exit code and all that the command printed, with fixed words for what varies. */
    public function transcript(string ...$arguments): string
    {
        $outcome = $this->benchseg($arguments);
        return $this->steady("exit $outcome->status\n$outcome->err$outcome->out");
    }

    /**
     * The exit code of "check", which any further query fails, and the queries of each scenario on each side, or else
     * why it was not measured.
     */
    public function queries(string ...$options): string
    {
        $options = in_array('--against', $options, true) ? [...$options, '--threshold', 'sql_queries=0'] : $options;
        $outcome = $this->benchseg(['check', ...$options, '--json', scratch('check.json')]);
        $lines = ["exit $outcome->status"];
        $scenarios = $outcome->out ? json_decode(file_get_contents(scratch('check.json')), true)['scenarios'] : [];
        foreach ($scenarios as $name => $scenario) {
            $sides = $scenario['comparison'] ?? ['b' => $scenario['result'] ?? null];
            $counts = array_map(
                fn ($side) => $sides[$side]['summary']['sql_queries']['median'] ?? '-',
                isset($sides['a']) ? ['a', 'b'] : ['b']
            );
            $lines[] = "$name: " . ($scenario['error'] ?? implode(' -> ', $counts) . ' queries');
        }
        return $this->steady(implode("\n", $scenarios ? $lines : [...$lines, $outcome->err]));
    }

    private function steady(string $text): string
    {
        $text = strtr(rtrim($text), [$this->folder => 'PROJECT', scratch() => 'SCRATCH']);
        return preg_replace(['/\b([0-9a-f]{40}|[0-9a-f]{8})\b/', '/127.0.0.1:\d+/'], ['HASH', 'SERVER'], "$text\n");
    }

    /** The JSON document, with the exit code as "exit" and the report as "report". */
    public function document(string ...$arguments): array
    {
        $outcome = $this->benchseg([...$arguments, '--json', '-']);
        $document = json_decode($outcome->out, true) ?? throw new RuntimeException("benchseg failed:\n$outcome->err");
        return $document + ['exit' => $outcome->status, 'report' => $outcome->err];
    }
}

function needs_projects(): void
{
    needs_command();
    skip_unless(opcache_mode() === 'off', 'it runs once, as the command sets up OPcache by itself');
    skip_unless(find_program('git') !== null, 'it needs git');
    skip_unless(str_contains(execute([php_cgi(), '-m'])->out, 'pdo_sqlite'), 'it needs pdo_sqlite in php.ini');
}

/** For a Project's wrapper: benchseg then meets a kernel without Landlock. */
const WITHOUT_LANDLOCK = [
    'strace', '-f', '--seccomp-bpf', '-o', '/dev/null', '-e', 'trace=landlock_create_ruleset',
    '-e', 'inject=landlock_create_ruleset:error=ENOSYS',
];

function needs_landlock(): void
{
    needs_projects();
    needs_programs('strace');
    $project = Project::withPage(['setup' => 'true']);
    $project->wrapper = ['strace', '-f', '-e', 'trace=landlock_restrict_self'];
    $calls = $project->benchseg(['check'])->err;
    skip_unless(str_contains($calls, 'landlock_restrict_self'), 'this kernel has no Landlock of version 2 or later');
}

/** The mode, the time and the bytes of all that is in some folders, by path. */
function snapshot(string ...$folders): array
{
    $found = [];
    foreach ($folders as $folder) {
        $entries = new RecursiveDirectoryIterator($folder, FilesystemIterator::SKIP_DOTS);
        foreach (new RecursiveIteratorIterator($entries, RecursiveIteratorIterator::SELF_FIRST) as $path => $entry) {
            $bytes = is_link($path) ? readlink($path) : (is_file($path) ? md5_file($path) : '');
            // Git touches an object that it already has, even as it only reads a sparse index.
            $time = is_file($path) && str_contains($path, '/.git/objects/') ? '' : lstat($path)['mtime'];
            $found[$path] = lstat($path)['mode'] . " $time $bytes";
        }
    }
    return $found;
}

/** "unchanged", or the paths that differ from an earlier snapshot. */
function changes_since(array $before, string ...$folders): string
{
    clearstatcache();
    $after = snapshot(...$folders);
    $changed = array_diff_assoc($before, $after) + array_diff_assoc($after, $before);
    return $changed ? implode(' ', array_keys($changed)) : 'unchanged';
}

/** Makes an SQLite database whose table t has this many rows. */
function make_sqlite(string $path, int $rows, string $pragma = ''): void
{
    is_dir(dirname($path)) || mkdir(dirname($path), recursive: true);
    $sql = "$pragma; CREATE TABLE t (x);" . str_repeat('INSERT INTO t VALUES (1);', $rows);
    execute([PHP_BINARY, '-r', '(new PDO("sqlite:$argv[1]"))->exec($argv[2]);', $path, $sql]);
}

/** A page with a query for each line of rows.dat, which is in Git LFS. It had 10 lines a commit ago, and now has 12. */
function project_with_lfs(): Project
{
    $page = '<?php require "library.php"; render(new PDO("sqlite::memory:"), count(file("rows.dat")));';
    $project = Project::withPage([], ['index.php' => $page]);
    $project->git('lfs', 'install', '--local');
    $project->git('lfs', 'track', '*.dat');
    foreach ([10, 12] as $rows) {
        $project->write(['rows.dat' => str_repeat("row\n", $rows)]);
        $project->commit("Have $rows rows");
    }
    return $project;
}
