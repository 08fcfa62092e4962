<?php

declare(strict_types=1);

namespace Mailroom;

use Symfony\Component\Messenger\Envelope;
use Symfony\Component\Messenger\Transport\Receiver\ReceiverInterface;

/** Stands in for Redis or a database: it makes its messages up. */
final class Queue implements ReceiverInterface
{
    private int $count = 0;

    public function get(): iterable
    {
        $count = ++$this->count;

        yield new Envelope($count % 3 ? new SendInvoice($count) : new ResizeImage(100 + $count % 200));
    }

    public function ack(Envelope $envelope): void
    {
    }

    public function reject(Envelope $envelope): void
    {
    }
}
