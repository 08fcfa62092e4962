<?php

// The command runs this to split changed files into edits. It parses the project's code, and runs none of it.
// checkout/diff.c writes what it reads, and reads what it prints. Each field of either ends in a NUL.

const MAX_FILE_BYTES = 4 << 20;
const MODIFIERS = ['public', 'protected', 'private', 'static', 'final', 'abstract'];

/** One side of what may be an edit: a function, the code around functions, a package or a whole file. */
final class Part
{
    /** By the number of each line that has code: what is compared, and what it reads like. */
    public array $keys = [];
    public array $texts = [];
    /** The first and the last line of each function in it that is a part of its own. */
    public array $holes = [];
    public string $version = '';
    public bool $mayBeInlined = false;

    public function __construct(public string $kind, public string $name, public int $first, public int $last)
    {
    }

    public function add(PhpToken $token): void
    {
        if ($token->isIgnorable()) {
            isset($this->texts[$token->line]) && $this->texts[$token->line] .= ' ';
            return;
        }
        $isLoose = $token->id === T_INLINE_HTML || $token->id === T_CLOSE_TAG;
        foreach (explode("\n", $token->text) as $offset => $text) {
            $text = $isLoose ? trim($text) : $text;
            if ($text !== '') {
                $line = $token->line + $offset;
                $this->keys[$line] ??= '';
                $this->texts[$line] ??= '';
                $this->keys[$line] .= "$text\0";
                $this->texts[$line] .= $text;
            }
        }
    }
}

function whole_file(string $kind, string $text): array
{
    $lines = explode("\n", str_ends_with($text, "\n") ? substr($text, 0, -1) : $text);
    $part = new Part($kind, '', 1, count($lines));
    $part->mayBeInlined = $kind === 'script';
    $part->texts = $text === '' ? [] : array_combine(range(1, count($lines)), $lines);
    $part->keys = array_map(fn ($line) => "$line\0", $part->texts);
    return ['' => $part];
}

/** For each bracket among the tokens, the index of its partner. */
function partners(array $code): array
{
    $partners = $open = [];
    foreach ($code as $i => $token) {
        if ($token->is([40, 91, 123, T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES, T_ATTRIBUTE])) { // ( [ {
            $open[] = $i;
        } elseif ($token->is([41, 93, 125])) { // ) ] }
            $partners[$partners[$i] = array_pop($open)] = $i;
        }
    }
    return $partners;
}

/** The index of the "{" or the ";" that ends the head of a declaration. */
function end_of_head(array $code, array $partners, int $i): int
{
    while (!$code[$i]->is([ord('{'), ord(';'), T_CLOSE_TAG])) {
        $i = max($i, $partners[$i] ?? 0) + 1;
    }
    return $i;
}

/** The index of a declaration's first attribute or modifier. */
function start_of_head(array $code, array $partners, int $i): int
{
    while ($i > 0 && ($code[$i - 1]->id === ord(']') || in_array(strtolower($code[$i - 1]->text), MODIFIERS, true))) {
        $i = $partners[$i - 1] ?? $i - 1;
    }
    return $i;
}

/** OPcache replaces a call with the result, if the function does nothing but return a constant. */
function may_be_inlined(array $body): bool
{
    return !$body || ($body[0]->is(T_RETURN) && !array_filter($body, fn ($token) => $token->is([T_VARIABLE, T_NEW])));
}

/** PHP includes a file without running it, if it only declares things or returns a constant. */
function has_statements(array $code, array $partners): bool
{
    $signs = [T_VARIABLE, T_ECHO, T_OPEN_TAG_WITH_ECHO, T_INLINE_HTML, T_REQUIRE, T_REQUIRE_ONCE, T_INCLUDE];
    for ($i = 0; $i < count($code) && !$code[$i]->is($signs); $i++) {
        if ($code[$i]->is([T_CLASS, T_INTERFACE, T_TRAIT, T_ENUM, T_FUNCTION])) {
            $i = end_of_head($code, $partners, $i);
            $i = $partners[$i] ?? $i;
        }
    }
    return $i < count($code);
}

/** The functions that have a name and a body, each with its last token, by the position of its first. */
function functions_in(array $code, array $partners): array
{
    $functions = $classes = $blocks = [];
    $namespace = '';
    foreach ($code as $i => $token) {
        if ($token->id === ord('{')) {
            $blocks[] = $i;
        } elseif ($token->id === ord('}') && end($blocks) === $partners[$i]) {
            array_pop($blocks);
        } elseif ($token->id === T_NAMESPACE) {
            $namespace = $code[$i + 1]->id === ord('{') ? '' : $code[$i + 1]->text . '\\';
        } elseif ($token->is([T_CLASS, T_TRAIT, T_ENUM])) {
            $name = $code[$i + 1];
            $classes[end_of_head($code, $partners, $i)] = $name->id === T_STRING ? "$name->text::" : false;
        } elseif ($token->id === T_FUNCTION) {
            $at = $i + ($code[$i + 1]->text === '&' ? 2 : 1);
            $class = $classes[$blocks ? end($blocks) : -1] ?? '';
            if ($class === false || $code[$at]->id === ord('(') || $code[$at + 1]->id !== ord('(')) {
                continue;
            }
            $body = end_of_head($code, $partners, $at);
            if (isset($partners[$body])) {
                [$first, $last] = [$code[start_of_head($code, $partners, $i)], $code[$partners[$body]]];
                $part = new Part('function', $namespace . $class . $code[$at]->text, $first->line, $last->line);
                $part->mayBeInlined = may_be_inlined(array_slice($code, $body + 1, $partners[$body] - $body - 1));
                $functions[$first->pos] = [$part, $last];
            }
        }
    }
    return $functions;
}

function php_parts(string $text, bool $isWhole): array
{
    $tokens = PhpToken::tokenize($text, TOKEN_PARSE);
    $code = array_values(array_filter($tokens, fn ($token) => !$token->isIgnorable()));
    $partners = partners($code);
    $functions = $isWhole ? [] : functions_in($code, $partners);
    $parts = ['' => $part = new Part('script', '', 1, substr_count(rtrim($text), "\n") + 1)];
    $part->mayBeInlined = !has_statements($code, $partners);
    $around = $namesakes = [];
    $last = null;
    foreach ($tokens as $token) {
        if (isset($functions[$token->pos])) {
            $outer = $part;
            $around[] = [$part, $last];
            [$part, $last] = $functions[$token->pos];
            array_push($outer->holes, $part->first, $part->last);
            $namesakes[$part->name] = ($namesakes[$part->name] ?? 0) + 1;
            $parts["$part->name {$namesakes[$part->name]}"] = $part;
        }
        $part->add($token);
        if ($token === $last) {
            [$part, $last] = array_pop($around);
        }
    }
    return $parts;
}

function packages(string $text): array
{
    $lock = json_decode($text, true, flags: JSON_THROW_ON_ERROR);
    $lines = $parts = [];
    foreach (preg_grep('/"name"/', explode("\n", $text)) as $index => $line) {
        preg_match('/"name"\s*:\s*"(.*?)"/', $line, $match) && $lines[stripslashes($match[1])] ??= $index + 1;
    }
    foreach ([...$lock['packages'], ...$lock['packages-dev'] ?? []] as $package) {
        [$name, $version] = [$package['name'], $package['version']];
        $reference = $package['source']['reference'] ?? $package['dist']['reference'] ?? '';
        $part = $parts[$name] = new Part('package', $name, $lines[$name] ?? 1, $lines[$name] ?? 1);
        $part->keys = $part->texts = [$part->first => "$version $reference"];
        $part->version = preg_match('/^dev-|-dev$/', $version) ? "$version#" . substr($reference, 0, 8) : $version;
    }
    return $parts;
}

/** The parts of both sides of a file. If either side cannot be split, neither is. */
function parts_of(string $path, array $texts, bool $isWhole): array
{
    $kind = match (true) {
        (bool) preg_match('/\.(twig|blade\.php)$/', $path) => 'template',
        (bool) preg_match('/\.(php|phtml)$/', $path),
        (bool) preg_match('/^(#!.*\n)?<\?php\s/', $texts[1] ?? $texts[0]) => 'script',
        default => 'file',
    };
    $each = fn ($split) => array_map(fn ($text) => $text === null ? [] : $split($text), $texts);
    try {
        if ($kind === 'script') {
            return $each(fn ($text) => php_parts($text, $isWhole));
        }
        if (basename($path) === 'composer.lock') {
            return $each(packages(...));
        }
    } catch (Throwable) {
        // It does not parse, or this PHP has no tokenizer.
    }
    return $each(fn ($text) => whole_file($kind, $text));
}

/** Pairs the lines that each side has once, as many as keep their order. This is Bram Cohen's patience diff. */
function anchors(array $old, array $new): array
{
    [$inOld, $inNew, $places] = [array_count_values($old), array_count_values($new), array_flip($old)];
    $piles = $anchors = [];
    foreach ($new as $j => $key) {
        if ($inNew[$key] === 1 && ($inOld[$key] ?? 0) === 1) {
            for ([$low, $high] = [0, count($piles)]; $low < $high;) {
                $middle = ($low + $high) >> 1;
                $places[$new[$piles[$middle]]] < $places[$key] ? $low = $middle + 1 : $high = $middle;
            }
            $previous[$j] = $piles[$low - 1] ?? null;
            $piles[$low] = $j;
        }
    }
    for ($j = array_pop($piles); $j !== null; $j = $previous[$j]) {
        $anchors[] = [$places[$new[$j]], $j];
    }
    return [...array_reverse($anchors), [count($old), count($new)]];
}

/** Three fields for each changed line. $gap is the line that has taken the place of a part that is gone. */
function changed_lines(?Part $before, ?Part $after, int $gap): array
{
    [$old, $new] = [array_values($before->keys ?? []), array_values($after->keys ?? [])];
    [$oldNumbers, $newNumbers] = [array_keys($before->keys ?? []), array_keys($after->keys ?? [])];
    $fields = [];
    $i = $j = 0;
    foreach (implode($old) === implode($new) ? [] : anchors($old, $new) as [$oldAnchor, $newAnchor]) {
        for (; $i < $oldAnchor && $j < $newAnchor && $old[$i] === $new[$j]; $i++, $j++);
        for ([$k, $l] = [$oldAnchor, $newAnchor]; $i < $k && $j < $l && $old[$k - 1] === $new[$l - 1]; $k--, $l--);
        // The same code may only be wrapped in another way.
        if (implode(array_slice($old, $i, $k - $i)) !== implode(array_slice($new, $j, $l - $j))) {
            for (; $i < $k; $i++) {
                array_push($fields, $newNumbers[$j] ?? $after->last ?? $gap, 0, trim($before->texts[$oldNumbers[$i]]));
            }
            for (; $j < $l; $j++) {
                array_push($fields, $newNumbers[$j], 1, trim($after->texts[$newNumbers[$j]]));
            }
        }
        [$i, $j] = [$oldAnchor + 1, $newAnchor + 1];
    }
    return $fields;
}

/** Prints the edits of one file, and returns the names of the packages among them. */
function print_edits(array $paths, array $texts, bool $isWhole): array
{
    [$old, $new] = parts_of($paths[1] === '' ? $paths[0] : $paths[1], $texts, $isWhole);
    $gaps = $packages = [];
    $gap = $texts[1] === null ? 0 : 1;
    foreach (array_keys($old) as $key) {
        $gaps[$key] = $gap = $key !== '' && isset($new[$key]) ? $new[$key]->last : $gap;
    }
    foreach ($new + $old as $key => $part) {
        $sides = [$old[$key] ?? null, $new[$key] ?? null];
        if (!$lines = changed_lines($sides[0], $sides[1], $gaps[$key] ?? 0)) {
            continue;
        }
        $fields = [$part->kind, $part->name, (int) $part->mayBeInlined];
        foreach ($sides as $i => $side) {
            $holes = $side->holes ?? [];
            array_push($fields, $paths[$i], $side?->version, $side?->first, $side?->last, count($holes) / 2, ...$holes);
        }
        echo implode("\0", [...$fields, count($lines) / 3, ...$lines]), "\0";
        $part->kind === 'package' && $packages[] = $part->name;
    }
    return $packages;
}

/** Null stands for what is missing, binary, too large or in Git LFS. Lines end in "\n". */
function as_text(string|false $bytes): ?string
{
    $isText = $bytes !== false && strlen($bytes) <= MAX_FILE_BYTES && !str_contains($bytes, "\0");
    return $isText && !str_starts_with($bytes, 'version https://git-lfs') ? strtr($bytes, ["\r\n" => "\n"]) : null;
}

/** Reads the next answer of "git cat-file --batch". */
function next_blob($blobs): string|false
{
    $size = explode(' ', fgets($blobs))[2] ?? null;
    if ($size === null) {
        return false;
    }
    $end = ftell($blobs) + (int) $size + 1;
    $bytes = stream_get_contents($blobs, min((int) $size, MAX_FILE_BYTES + 1));
    fseek($blobs, $end);
    return $bytes;
}

/** Each has its two paths, its two texts, and whether it is to be one edit. */
function changed_files(string $top): array
{
    $blobs = fopen(getenv('BENCHSEG_BLOBS'), 'r');
    $files = [];
    foreach (array_chunk(explode("\0", file_get_contents(getenv('BENCHSEG_CHANGES')), -1), 3) as [$old, $new, $whole]) {
        $isFile = $new !== '' && is_file("$top/$new") && !is_link("$top/$new");
        $texts = [
            as_text($old === '' ? false : next_blob($blobs)),
            as_text($isFile ? file_get_contents("$top/$new", length: MAX_FILE_BYTES + 1) : false),
        ];
        if ($texts[0] !== $texts[1] && ($old === '' || $texts[0] !== null) && ($new === '' || $texts[1] !== null)) {
            $files[] = [[$old, $new], $texts, (bool) $whole];
        }
    }
    return $files;
}

/** Git sees no rename to a file that it does not track. This joins a file that is gone to a new one like it. */
function join_renamed(array $files, callable $likeness): array
{
    $gone = [];
    foreach ($files as $i => [$paths, $texts]) {
        $paths[1] === '' && $gone[$likeness($paths[0], $texts[0])] = $i;
    }
    foreach ($gone ? $files : [] as $i => [$paths, $texts]) {
        if ($paths[0] === '' && isset($gone[$key = $likeness($paths[1], $texts[1])])) {
            [[$files[$i][0][0]], [$files[$i][1][0]]] = $files[$gone[$key]];
            unset($files[$gone[$key]], $gone[$key]);
        }
    }
    return $files;
}

$top = getenv('BENCHSEG_TOP');
$files = join_renamed(changed_files($top), fn ($path, $text) => $text);
$files = join_renamed($files, fn ($path) => basename($path));

// The files of a package that changed, and those that Composer writes about it, are no edits of their own.
$installed = [];
foreach ($files as $i => $file) {
    if (basename($lock = $file[0][1]) === 'composer.lock') {
        $folder = substr($lock, 0, -strlen('composer.lock'));
        $manifest = json_decode((string) @file_get_contents("$top/{$folder}composer.json"), true);
        $vendor = $manifest['config']['vendor-dir'] ?? null;
        $vendor = $folder . (is_string($vendor) ? preg_replace('~^\./|/$~', '', $vendor) : 'vendor');
        $packages = print_edits(...$file);
        foreach ($packages ? [...$packages, 'composer', 'autoload.php', 'bin'] : [] as $name) {
            $installed["$vendor/$name"] = true;
        }
        unset($files[$i]);
    }
}
foreach ($files as $file) {
    for ($path = $file[0][1] ?: $file[0][0]; !isset($installed[$path]) && $path !== dirname($path);) {
        $path = dirname($path);
    }
    isset($installed[$path]) || print_edits(...$file);
}
