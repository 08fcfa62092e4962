<?php

// Debian's MediaWiki on SQLite, in a scratch folder. bench/ uses this too.

require_once __DIR__ . '/processes.inc';

const MEDIAWIKI = '/usr/share/mediawiki';

final class MediaWiki
{
    private string $folder;

    /** Installs a new wiki. $root is MediaWiki's code. */
    public function __construct(private string $root = MEDIAWIKI)
    {
        $this->folder = scratch('wiki-' . bin2hex(random_bytes(4)));
        mkdir($this->folder);
        $outcome = execute([
            PHP_BINARY, '-n', ...self::extensions(), "$root/maintenance/install.php",
            '--dbtype', 'sqlite', '--dbpath', $this->folder, '--confpath', $this->folder,
            '--server', 'http://localhost', '--scriptpath', '', '--skins', 'Vector',
            '--pass', bin2hex(random_bytes(10)), 'Wiki', 'Admin',
        ], ['MW_CONFIG_FILE' => $this->settingsFile()]);
        if (!is_file($this->settingsFile())) {
            throw new RuntimeException("MediaWiki did not install:\n$outcome->out$outcome->err");
        }
        // Jobs and cache purges run on random requests, and the first view fills the caches.
        $this->configure('$wgJobRunRate = 0; $wgObjectCaches[CACHE_DB]["purgePeriod"] = 0;');
        $this->configure('$wgCacheDirectory = __DIR__ . "/cache-" . md5($IP);'); // one for each copy of the code
        execute([php_cgi(), '-n', ...self::extensions(), '-T', '3'], $this->request());
    }

    public static function missing(): ?string
    {
        if (!is_dir(MEDIAWIKI)) {
            return "Debian's mediawiki is not installed";
        }
        $modules = execute([PHP_BINARY, '-n', ...self::extensions(), '-m'])->out;
        $complete = str_contains($modules, 'pdo_sqlite') && str_contains($modules, 'intl');
        return $complete && is_debians_php() ? null : "it needs Debian's PHP, with php-sqlite3";
    }

    public static function extensions(): array
    {
        return loading('pdo', 'pdo_sqlite', 'mbstring', 'xml', 'dom', 'ctype', 'fileinfo', 'iconv', 'intl');
    }

    public function settingsFile(): string
    {
        return "$this->folder/LocalSettings.php";
    }

    public function configure(string $code): void
    {
        file_put_contents($this->settingsFile(), "\n$code\n", FILE_APPEND);
    }

    /** The environment in which php-cgi serves the main page. */
    public function request(): array
    {
        return [
            'MW_CONFIG_FILE' => $this->settingsFile(),
            'REDIRECT_STATUS' => '200',
            'REQUEST_METHOD' => 'GET',
            'REQUEST_URI' => '/index.php?title=Main_Page',
            'QUERY_STRING' => 'title=Main_Page',
            'SCRIPT_FILENAME' => "$this->root/index.php",
            'SCRIPT_NAME' => '/index.php',
            'SERVER_NAME' => 'localhost',
            'REMOTE_ADDR' => '127.0.0.1',
        ];
    }
}
