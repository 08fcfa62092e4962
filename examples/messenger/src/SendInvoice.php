<?php

declare(strict_types=1);

namespace Mailroom;

final class SendInvoice
{
    public function __construct(public readonly int $order)
    {
    }
}
