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
        $command = [project('bin/benchseg'), ...array_map('strval', $arguments)];
        return execute($command, $this->environment(), directory: "$this->folder/$subfolder");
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
