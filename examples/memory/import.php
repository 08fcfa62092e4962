<?php

// An import that needs more memory than it has. The function in which it dies is not to blame.

declare(strict_types=1);

function read_row(int $number): array
{
    return ['id' => $number, 'text' => str_pad("Row $number", 500)];
}

function read_all(int $count): array
{
    $rows = [];
    for ($number = 0; $number < $count; $number++) {
        $rows[] = read_row($number);
    }
    return $rows;
}

function make_buffer(int $megabytes): string
{
    return str_repeat(' ', $megabytes << 20);
}

ini_set('memory_limit', '32M');
$rows = read_all((int) ($argv[1] ?? 26000));
echo count($rows), ' rows and ', strlen(make_buffer(6)), " bytes\n";
