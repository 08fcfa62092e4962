<?php

declare(strict_types=1);

namespace Mailroom;

final class AuditLog
{
    /** @var list<string> */
    private array $entries = [];

    public function record(int $order, string $body): void
    {
        $this->entries[] = str_pad("$order " . hash('sha256', $body), 150);
    }
}
